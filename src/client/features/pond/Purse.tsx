import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { coinsOf } from '../../../profile/pond'
import { useAppSelector } from '../../app/hooks'
import { useNumber } from '../../ui/useNumber'
import styles from './Readout.module.css'

/** An old copper coin with a square hole, so as not to be taken for a run's gold. */
export const Coin = (): ReactNode => (
  <svg viewBox="-10 -10 20 20" className={styles.coin} aria-hidden>
    <path d="M0-9A9 9 0 0 0 0 9 9 9 0 0 0 0-9M-2.6-2.6h5.2v5.2h-5.2Z" fill="#f2a06b" stroke="#8c4422" />
    <circle r="6.8" fill="none" stroke="#ffd9b8" strokeWidth="0.9" />
    <path d="M0-5.6v1.4M0 5.6V4.2M-5.6 0h1.4M5.6 0H4.2" stroke="#8c4422" strokeWidth="1.4" />
  </svg>
)

export function Purse(): ReactNode {
  const { t } = useTranslation('pond')
  const number = useNumber()
  const coins = useAppSelector((state) => coinsOf(state.profile.data))
  return (
    <div role="group" aria-label={t('pond.purse')} title={t('pond.purse')} className={styles.purse}>
      <Coin />
      <span key={coins}>{number(coins)}</span>
    </div>
  )
}
