import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SPECIES, VARIANTS } from '../../../../content/fish'
import type { Landed } from '../../../../profile/pond'
import { useNumber } from '../../../ui/useNumber'
import { Coin } from '../Purse'
import styles from './Card.module.css'

/** The coins that a catch paid, and how they were reckoned. */
export function Payment({ fish, coins }: Landed): ReactNode {
  const { t } = useTranslation('pond')
  const number = useNumber()
  const { price } = SPECIES[fish.id]
  const { factor } = VARIANTS[fish.v]
  const terms = [t('card.kilograms', { value: number(fish.w, 3) }), number(price)]
  if (factor !== 1) terms.push(number(factor))
  const sign = Math.abs(fish.w * price * factor - coins) < 1e-6 ? '=' : '≈'

  return (
    <div className={styles.payment}>
      <strong role="img" aria-label={t('coins', { count: coins })}>
        <Coin />+{number(coins)}
      </strong>
      <p>
        <span>{`${number(coins)} ${sign} ${terms.join(' × ')}`}</span>
        <small>{t(factor === 1 ? 'card.sum' : 'card.sumWithVariant')}</small>
      </p>
    </div>
  )
}
