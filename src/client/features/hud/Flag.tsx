import type { ReactNode } from 'react'
import styles from './Outlook.module.css'

interface FlagProps {
  icon: ReactNode
  label: string
  tone: 'warning' | 'news' | 'plain'
  children: ReactNode
}

/** A one-line note over the board that unfolds. On a phone it is only its icon until then. */
export const Flag = ({ icon, label, tone, children }: FlagProps): ReactNode => (
  <details className={styles.flag} data-tone={tone}>
    <summary aria-label={label}>
      {icon}
      <span>{label}</span>
    </summary>
    <div>{children}</div>
  </details>
)
