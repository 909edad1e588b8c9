import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Facts.module.css'

export const Facts = ({ children }: { children: ReactNode }): ReactNode => <dl className={styles.facts}>{children}</dl>

interface FactProps {
  label: string
  /** Where the number comes from. */
  why?: string
  /** What is wrong with the number, for those who cannot see its mark. */
  warning?: string
  children: ReactNode
}

export function Fact({ label, why, warning, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd className={warning && styles.warning}>
        {warning && <TriangleAlert role="img" aria-hidden={false} aria-label={warning} />}
        {children}
      </dd>
      {why && <dd className={styles.why}>{why}</dd>}
    </div>
  )
}
