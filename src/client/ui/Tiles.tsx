import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface Tile {
  /** For the style sheet to tint it by, as `data-measure`. */
  measure: string
  label: string
  Icon: LucideIcon
  value: ReactNode
}

/** A few figures, each with its icon. */
export function Tiles({ tiles, className }: { tiles: readonly Tile[]; className?: string }): ReactNode {
  return (
    <dl className={className}>
      {tiles.map(({ measure, label, Icon, value }) => (
        <div key={measure} data-measure={measure}>
          <dt>{label}</dt>
          <dd>
            <Icon />
            {value}
          </dd>
        </div>
      ))}
    </dl>
  )
}
