import type { ReactNode } from 'react'
import styles from './Outlook.module.css'

interface FlagProps {
  icon: ReactNode
  label: string
  /** A word or two, for where the label has no room. */
  caption: string
  tone: 'warning' | 'news' | 'plain'
  children: ReactNode
}

/** A one-line note over the board that unfolds. On a phone it is its icon and caption until then. */
export const Flag = ({ icon, label, caption, tone, children }: FlagProps): ReactNode => (
  <details className={styles.flag} data-tone={tone}>
    <summary aria-label={label} title={label}>
      {icon}
      <span>{label}</span>
      <small aria-hidden>{caption}</small>
    </summary>
    <div>{children}</div>
  </details>
)
