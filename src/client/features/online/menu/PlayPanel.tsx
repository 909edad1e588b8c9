import { useRef, type ReactNode, type SubmitEvent } from 'react'
import { useName } from '../useName'
import { CreateForm } from './CreateForm'
import { JoinForm } from './JoinForm'
import styles from './OnlineMenu.module.css'
import { OpenMatches } from './OpenMatches'

export function PlayPanel(): ReactNode {
  const name = useName()
  const create = useRef<HTMLButtonElement>(null)
  const code = useRef<HTMLInputElement>(null)

  // With no code it only moves on, since the mode is yet to be chosen.
  function goOn(event: SubmitEvent): void {
    event.preventDefault()
    if (!name.accept()) return
    if (code.current?.value.trim()) code.current.form?.requestSubmit()
    else create.current?.focus()
  }

  return (
    <>
      <OpenMatches />
      <div className={styles.ways}>
        <form className={styles.name} onSubmit={goOn}>
          {name.field}
        </form>
        <CreateForm buttonRef={create} acceptName={name.accept} />
        <JoinForm fieldRef={code} onFound={name.accept} />
      </div>
    </>
  )
}
