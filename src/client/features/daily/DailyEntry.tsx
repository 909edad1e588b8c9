import { useId, useRef, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { dailyResult, type Board } from '../../../api/daily'
import type { Recording } from '../../../rules/recording'
import type { Replay } from '../../../rules/replay'
import styles from './Daily.module.css'
import { barTo } from './entering'
import { SendForm } from './SendForm'
import { Standings } from './Standings'
import { failureText } from './wording'

/** So that a report that is opened again still shows the place. After a reload, sending again finds it. */
const answered = new WeakMap<Recording, Board>()

/** The score of a Daily run that has ended, the offer to send it, and then its place. */
export default function DailyEntry({ run }: { run: Replay }): ReactNode {
  const { t } = useTranslation(['ui', 'daily', 'online'])
  const title = useId()
  const section = useRef<HTMLElement>(null)
  const [board, setBoard] = useState(answered.get(run.recording))
  const [bar] = useState(() => barTo(run))
  const { score } = dailyResult(run.recording.waves)
  const own = board?.own

  function show(sent: Board): void {
    answered.set(run.recording, sent)
    setBoard(sent)
    // The form is about to go, and would take the focus with it.
    if (section.current?.contains(document.activeElement)) section.current.focus({ preventScroll: true })
  }

  return (
    <section ref={section} className={styles.entry} aria-labelledby={title} tabIndex={-1}>
      <header>
        <h3 id={title}>{t('daily:title')}</h3>
        <strong>{t('daily:entry.points', { count: score })}</strong>
      </header>
      {!board && (bar ? <small>{failureText(t, bar)}</small> : <SendForm run={run} onSent={show} />)}
      {board && own && (
        <p className={styles.placed} role="alert">
          {t(own.score > score ? 'daily:entry.earlierBetter' : 'daily:entry.placed', {
            place: own.place,
            players: board.players,
          })}
        </p>
      )}
      {board && <Standings board={board} />}
    </section>
  )
}
