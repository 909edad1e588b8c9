import { AlarmClock } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../../app/hooks'
import styles from '../../notices/Notices.module.css'
import { selectStage } from '../../run/runSelectors'
import { screening } from '../../sound/screening'
import { useTable } from '../matchContext'
import { isCountingDown, WARNING_SECONDS } from '../standing'
import { useSecondsLeft } from '../useSecondsLeft'

const TOLD_FOR_SECONDS = 5
const TICKING_SECONDS = 5

/** Warns once in words that time is short, and ticks off the last seconds and the countdown. */
export function ClockAlarm(): ReactNode {
  const { t } = useTranslation('match')
  const seconds = useSecondsLeft()
  const building = useAppSelector((state) => ['build', 'select'].includes(selectStage(state)))
  const counting = isCountingDown(useTable())
  const warning = building && seconds <= WARNING_SECONDS && seconds > WARNING_SECONDS - TOLD_FOR_SECONDS
  const ticking = (building || counting) && seconds <= TICKING_SECONDS ? seconds : 0

  useEffect(() => {
    if (warning) screening.cues.emit(['hurry'])
  }, [warning])
  useEffect(() => {
    if (ticking > 0) screening.cues.emit(['tick', TICKING_SECONDS - ticking])
  }, [ticking])

  return (
    warning && (
      <div className={styles.toast} data-bad>
        <AlarmClock />
        <p>{t('clock.warning', { seconds: WARNING_SECONDS })}</p>
      </div>
    )
  )
}
