import type { ReactNode } from 'react'
import styles from './Festival.module.css'

/** The night sky between two bamboos, behind every screen of a match but its board. */
export const Festival = ({ footer, children }: { footer?: ReactNode; children: ReactNode }): ReactNode => (
  <main className={styles.festival}>
    <div className={styles.scroller}>{children}</div>
    {footer}
  </main>
)

/** One panel in the middle of that sky. */
export const FestivalCard = ({ children }: { children: ReactNode }): ReactNode => (
  <Festival>
    <div className={styles.card}>{children}</div>
  </Festival>
)
