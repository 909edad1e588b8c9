import { Check, Minus, Sparkle } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isCandidate } from '../../../rules/build/keep'
import type { Offer } from '../../../rules/build/offers'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import styles from './Recipes.module.css'

const ICONS = { missing: Minus, held: Check, thisRound: Sparkle }

export function Ingredients({ offer }: { offer: Offer }): ReactNode {
  const { t } = useTranslation()
  const shownQuality = useShownQuality()
  return (
    <ul className={styles.ingredients}>
      {offer.ingredients.map(({ kind, held }, place) => {
        const [some] = held
        const state = !some ? 'missing' : held.every(isCandidate) ? 'thisRound' : 'held'
        const Icon = ICONS[state]
        return (
          <li key={place} data-state={state}>
            <TowerPortrait kind={kind} quality={shownQuality(some ?? { kind, quality: offer.quality })} size={32} />
            {towerName(t, kind)}
            <small>
              <Icon />
              {t(`recipes.${state}`, { replace: { held: held.length } })}
            </small>
          </li>
        )
      })}
    </ul>
  )
}
