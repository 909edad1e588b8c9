import type { ReactNode } from 'react'
import styles from './Facts.module.css'

export const Facts = ({ children }: { children: ReactNode }): ReactNode => <dl className={styles.facts}>{children}</dl>

interface FactProps {
  label: string
  /** Where the number comes from. */
  why?: string
  children: ReactNode
}

export function Fact({ label, why, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
      {why && <dd className={styles.why}>{why}</dd>}
    </div>
  )
}
