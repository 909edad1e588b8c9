import type { CSSProperties, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import { selectStage } from '../../run/runSelectors'
import { useTable } from '../matchContext'
import { isCountingDown, WARNING_SECONDS } from '../standing'
import { useSecondsLeft } from '../useSecondsLeft'
import styles from './Clock.module.css'

function Dial(): ReactNode {
  const { t } = useTranslation('match')
  const table = useTable()
  const seconds = useSecondsLeft()
  const building = useAppSelector((state) => ['build', 'select'].includes(selectStage(state)))
  const counting = isCountingDown(table)
  const { build, countdown } = table.setup.clocks
  const style: CSSProperties & { '--left': number } = { '--left': (seconds * 1000) / (counting ? countdown : build) }

  return (
    <div
      className={styles.clock}
      role="timer"
      aria-label={t('clock.label', { count: seconds })}
      title={t('clock.about')}
      data-tone={counting ? 'countdown' : building && seconds <= WARNING_SECONDS ? 'late' : 'plain'}
    >
      <small>{t(counting ? 'clock.countdown' : building ? 'clock.then' : 'clock.others')}</small>
      <strong style={style}>{seconds}</strong>
    </div>
  )
}

/** In place of the speed switch and the pause: the time left to build, and in a wave the speed that the lobby set. */
export function BuildClock(): ReactNode {
  const { t } = useTranslation('match')
  const { stage, wave, setup } = useTable()
  if (stage === 'build') return <Dial key={wave} />
  const label = t('clock.speed', { speed: setup.speed })
  return (
    <div className={styles.clock} role="img" aria-label={label} title={label} data-tone="speed">
      <small>{t('clock.pace')}</small>
      <strong>{setup.speed}×</strong>
    </div>
  )
}
