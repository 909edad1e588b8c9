import type { ReactNode } from 'react'
import { useName } from '../useName'
import { CreateForm } from './CreateForm'
import { JoinForm } from './JoinForm'
import styles from './OnlineMenu.module.css'
import { OpenMatches } from './OpenMatches'

export function PlayPanel(): ReactNode {
  const name = useName()
  return (
    <>
      <OpenMatches />
      <div className={styles.ways}>
        <div className={styles.name}>{name.field}</div>
        <CreateForm acceptName={name.accept} />
        <JoinForm onFound={name.accept} />
      </div>
    </>
  )
}
