import { Coins } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Purchase } from '../../../content/economy'
import { priceOf } from '../../../rules/campaign/purchases'
import { useAppSelector } from '../../app/hooks'
import { selectRun } from '../run/runSelectors'
import styles from './Shop.module.css'

export function Gold({ amount, gained }: { amount: number; gained?: boolean }): ReactNode {
  const { t } = useTranslation()
  const price = gained ? `+${amount}` : amount
  return (
    <span className={styles.price} role="img" aria-label={t('shop.price', { price })}>
      <Coins />
      {price}
    </span>
  )
}

export function Price({ of }: { of: Purchase }): ReactNode {
  return <Gold amount={useAppSelector((state) => priceOf(selectRun(state).player, of))} />
}
