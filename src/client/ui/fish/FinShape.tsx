import type { ReactNode } from 'react'
import type { Variant } from '../../../content/fish'
import type { Fin, FishArt } from './art'
import { dyed, hueAt } from './dyes'

/** Lets the style sheet move a fin about its root. */
export function Hinge({ fin: { stroke, root }, children }: { fin: Fin; children: ReactNode }): ReactNode {
  return (
    <g data-stroke={stroke} style={{ transformOrigin: `${root[0]}px ${root[1]}px` }}>
      {children}
    </g>
  )
}

export function FinShape({ fin, art, variant }: { fin: Fin; art: FishArt; variant: Variant }): ReactNode {
  const [root, edge] = fin.colours ?? art.finColours
  const [x] = fin.root
  const inner = variant === 'rainbow' ? hueAt(x) : dyed(variant, root)
  const outer = variant === 'rainbow' ? hueAt((x + 125) % 180) : dyed(variant, edge)
  const ink = dyed(variant, art.ink)
  return (
    <Hinge fin={fin}>
      <path d={fin.outline} fill={outer} fillOpacity={0.88} stroke={ink} strokeWidth={0.6} strokeOpacity={0.8} />
      {fin.bands.map((band, index) => (
        <path key={index} d={band} fill={inner} fillOpacity={0.45} />
      ))}
      <path d={fin.rays} stroke={ink} strokeWidth={0.45} strokeOpacity={0.42} />
    </Hinge>
  )
}
