import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { luckOf } from '../../../rules/build/stones'
import { useAppSelector } from '../../app/hooks'
import { numeral } from '../info/names'
import { selectRun } from '../run/runSelectors'
import styles from './Tray.module.css'

/** The chance of each quality for a new stone, each as wide as it is likely. */
export function OddsStrip(): ReactNode {
  const { t } = useTranslation()
  const { odds } = useAppSelector((state) => luckOf(selectRun(state).player))
  if (odds.length === 1) return null

  return (
    <ul className={styles.odds} aria-label={t('shop.odds')} title={t('shop.odds')}>
      <li aria-hidden>{t('caption.odds')}</li>
      {odds.map((percent, index) => (
        <li key={index} style={{ flexGrow: percent }}>
          <b>{numeral(index + 1)}</b> {percent}%
        </li>
      ))}
    </ul>
  )
}
