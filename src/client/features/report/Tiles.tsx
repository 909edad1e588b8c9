import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Report.module.css'

interface Tile {
  /** It gives the tint. */
  measure: 'damage' | 'time' | 'health' | 'ore' | 'waves' | 'kills'
  label: string
  Icon: LucideIcon
  value: ReactNode
}

/** A few figures, large. `paired` keeps them to two in a row. */
export function Tiles({ tiles, paired }: { tiles: readonly Tile[]; paired?: boolean }): ReactNode {
  return (
    <dl className={styles.tiles} data-paired={paired}>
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
