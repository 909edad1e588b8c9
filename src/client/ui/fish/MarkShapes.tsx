import { Fragment, type ReactNode } from 'react'
import type { Variant } from '../../../content/fish'
import type { Mark } from './art'
import { dyed } from './dyes'

/** Wide faint strokes stand in for a blur, which would be too slow on a moving fish. */
const AURA = [5, 2.4]

export function MarkShapes({ marks, variant }: { marks: readonly Mark[]; variant: Variant }): ReactNode {
  return marks.map(({ d, colour, width, opacity, lit }, index) => {
    const paint = dyed(variant, colour)
    return (
      <Fragment key={index}>
        {lit &&
          AURA.map((more) => (
            <path key={more} d={d} stroke={paint} strokeWidth={(width ?? 0) + more} strokeOpacity={0.16} />
          ))}
        {width ? (
          <path d={d} stroke={paint} strokeWidth={width} strokeOpacity={opacity} />
        ) : (
          <path d={d} fill={paint} fillOpacity={opacity} />
        )}
      </Fragment>
    )
  })
}
