import type { ReactNode } from 'react'
import styles from './Message.module.css'

/** A notice that stands in for a whole screen, or for the board. */
export function Message({ title, text, children }: { title: string; text: string; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.screen}>
      <div className={styles.message} role="alert">
        <h2>{title}</h2>
        <p>{text}</p>
        {children}
      </div>
    </div>
  )
}
