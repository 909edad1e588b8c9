import type { ReactNode } from 'react'
import type { TowerKind } from '../../content/towers'
import styles from './Panel.module.css'
import { tintOf } from './tint'

/** A round frame for a portrait, lit in the colour of the tower if it is one. It is `--medallion` across. */
export const Medallion = ({ tower, children }: { tower?: TowerKind; children: ReactNode }): ReactNode => (
  <i className={styles.medallion} style={tower && tintOf(tower)}>
    {children}
  </i>
)
