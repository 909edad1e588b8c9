import type { ReactNode } from 'react'
import styles from './Button.module.css'

export const ButtonRow = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.row}>{children}</div>
)
