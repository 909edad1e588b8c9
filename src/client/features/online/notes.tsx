import { CircleAlert, LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { reveal } from '../../platform/reveal'
import styles from './Parts.module.css'

export const Problem = ({ children }: { children: ReactNode }): ReactNode => (
  <p ref={reveal} className={styles.problem} role="alert">
    <CircleAlert />
    {children}
  </p>
)

export const Waiting = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.waiting} role="status">
    <LoaderCircle />
    {children}
  </p>
)
