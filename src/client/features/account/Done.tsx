import { CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Account.module.css'

export const Done = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.done} role="status">
    <CircleCheck />
    {children}
  </p>
)
