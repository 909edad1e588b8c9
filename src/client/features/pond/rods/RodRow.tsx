import { Check, Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Rod } from '../../../../content/pond'
import { coinsOf } from '../../../../profile/pond'
import { useAppDispatch, useAppSelector } from '../../../app/hooks'
import { Button } from '../../../ui/Button'
import { useNumber } from '../../../ui/useNumber'
import { playPondSound } from '../pondSounds'
import { buyRod } from '../pondThunks'
import { Coin } from '../Purse'
import { RodArt } from './RodArt'
import styles from './Rods.module.css'

type Standing = 'outgrown' | 'inHand' | 'next' | 'later'

function Purchase({ price }: { price: number }): ReactNode {
  const { t } = useTranslation('pond')
  const dispatch = useAppDispatch()
  const missing = useAppSelector(({ profile }) => price - coinsOf(profile.data))
  return (
    <>
      <Button
        look="primary"
        aria-disabled={missing > 0}
        onClick={() => playPondSound(dispatch(buyRod()) ? 'buy' : 'refuse')}
      >
        {t('tackle.buy', { price })}
        <Coin />
      </Button>
      {missing > 0 && <small>{t('tackle.missing', { count: missing })}</small>}
    </>
  )
}

export function RodRow({ rod, standing }: { rod: Rod; standing: Standing }): ReactNode {
  const { t } = useTranslation('pond')
  const number = useNumber()
  const { id, price, bounds, reel, odds } = rod
  const facts = {
    zone: `${number(100 * (bounds[1] - bounds[0]), 0)}%`,
    reel: `×${number(reel, 2)}`,
    rare: `${odds.rare}%`,
    legendary: `${odds.legendary}%`,
  }
  return (
    <li className={styles.rod} data-standing={standing} aria-label={t(`tackle.rods.${id}`)}>
      <svg viewBox="-28 -64 172 92" className={styles.art} aria-hidden>
        <g transform="rotate(-26)">
          <RodArt id={id} />
        </g>
      </svg>
      <h3>{t(`tackle.rods.${id}`)}</h3>
      <dl>
        {(Object.keys(facts) as (keyof typeof facts)[]).map((fact) => (
          <div key={fact}>
            <dt>{t(`tackle.facts.${fact}`)}</dt>
            <dd>{facts[fact]}</dd>
          </div>
        ))}
      </dl>
      <div className={styles.standing}>
        {standing === 'next' && <Purchase price={price} />}
        {standing === 'inHand' && (
          <span>
            <Check /> {t('tackle.inHand')}
          </span>
        )}
        {standing === 'later' && (
          <span>
            <Lock /> {t('coins', { count: price })}
          </span>
        )}
      </div>
    </li>
  )
}
