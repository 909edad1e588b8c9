import { Coins } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Purchase } from '../../../content/economy'
import { priceOf } from '../../../rules/campaign/purchases'
import { useAppSelector } from '../../app/hooks'
import { selectRun } from '../run/runSelectors'
import styles from './Shop.module.css'

export function Price({ of }: { of: Purchase }): ReactNode {
  const { t } = useTranslation()
  const price = useAppSelector((state) => priceOf(selectRun(state).player, of))
  return (
    <span className={styles.price} role="img" aria-label={t('shop.price', { price })}>
      <Coins />
      {price}
    </span>
  )
}
