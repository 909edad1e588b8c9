import { MoonStar, Sun, Sunset } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { periodAt } from '../../../rules/fishing/daylight'
import styles from './Readout.module.css'
import { useHour } from './useHour'

const ICONS = { day: Sun, twilight: Sunset, night: MoonStar }

export function DayDial(): ReactNode {
  const { t } = useTranslation('pond')
  const period = periodAt(useHour())
  const Icon = ICONS[period]
  return (
    <div className={styles.dial} data-period={period}>
      <Icon aria-hidden />
      <span>{t(`period.${period}`)}</span>
    </div>
  )
}
