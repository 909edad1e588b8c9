import { use, useEffect, useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { RunEvent } from '../../../rules/commands'
import { useAppSelector, useServices } from '../../app/hooks'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { enemyName } from '../info/names'
import { selectStage, selectWavePlan } from '../run/runSelectors'
import { GuideContext } from '../tutorial/guide'
import styles from './WaveBanner.module.css'

type WaveEvent = Extract<RunEvent, { type: 'waveStarted' | 'waveCleared' }>

const SHOWN_FOR_MS = 2400

/** A ribbon across the board as a wave starts and ends. It tells nothing new, so a screen reader is spared it. */
export function WaveBanner(): ReactNode {
  const { t } = useTranslation()
  const { runEvents } = useServices()
  const { enemy, count, spec } = useAppSelector(selectWavePlan)
  const fighting = useAppSelector((state) => selectStage(state) === 'wave')
  const lesson = use(GuideContext)?.lesson
  const [event, setEvent] = useState<WaveEvent>()

  useEffect(
    () =>
      runEvents.subscribe((heard) => {
        if (heard.type === 'waveStarted' || heard.type === 'waveCleared') setEvent(heard)
      }),
    [runEvents],
  )
  useEffect(() => {
    if (!event) return
    const timer = setTimeout(() => setEvent(undefined), SHOWN_FOR_MS)
    return () => clearTimeout(timer)
  }, [event])

  // A rewind can take the wave away from under its banner.
  if (!event || fighting !== (event.type === 'waveStarted')) return null
  const style = { animationDuration: `${SHOWN_FOR_MS}ms` }
  return (
    <div key={event.type} className={styles.banner} style={style} data-event={event.type} aria-hidden>
      {event.type === 'waveStarted' ? (
        <>
          <EnemyPortrait kind={enemy} />
          <strong>
            {lesson?.title ?? t(spec.role === 'BOSS' ? 'banner.boss' : 'banner.wave', { wave: event.wave })}
          </strong>
          <span>{count > 1 ? `${enemyName(t, enemy)} ×${count}` : enemyName(t, enemy)}</span>
        </>
      ) : (
        <strong>{event.leaks === 0 ? t('banner.flawless') : t('banner.leaked', { count: event.leaks })}</strong>
      )}
    </div>
  )
}
