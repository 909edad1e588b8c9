import { useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector, useAppStore, useServices } from '../../app/hooks'
import { Part } from '../game/Part'
import { describeHex } from './describeHex'
import { followRun } from './followRun'
import styles from './Narrator.module.css'

/** Enough for a reroll's five stones. Only a line that is added is read out. */
const LINES_KEPT = 8

/** Tells a screen reader what the board shows. */
export function Narrator(): ReactNode {
  const { t } = useTranslation()
  // Waits for its own texts.
  useTranslation('access')
  const store = useAppStore()
  const { runEvents } = useServices()
  const [lines, setLines] = useState<{ id: number; text: string }[]>([])
  const hex = useAppSelector((state) => {
    const { cursor, keyed } = state.control
    return keyed && cursor ? describeHex(t, state, cursor) : ''
  })

  useEffect(() => {
    const say = (text: string): void =>
      setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-LINES_KEPT))
    return followRun(t, store, runEvents, say)
  }, [t, store, runEvents])

  return (
    <div className={styles.unseen}>
      <div role="log" aria-live="polite" aria-label={t('news', { ns: 'access' })}>
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <div role="log" aria-live="polite" aria-atomic aria-label={t('cursor', { ns: 'access' })}>
        {hex}
      </div>
      <p id="board-instructions" hidden>
        <Part name="instructions">{t('instructions', { ns: 'access' })}</Part>
      </p>
    </div>
  )
}
