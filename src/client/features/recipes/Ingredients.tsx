import { Check, Minus, Sparkle } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isCandidate } from '../../../rules/build/keep'
import { isMerge, type Offer } from '../../../rules/build/offers'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import styles from './Ingredients.module.css'

const ICONS = { missing: Minus, held: Check, thisRound: Sparkle }

export function Ingredients({ offer }: { offer: Offer }): ReactNode {
  const { t } = useTranslation()
  const shownQuality = useShownQuality()
  const merge = isMerge(offer)
  return (
    <ul className={styles.ingredients}>
      {offer.ingredients.slice(0, merge ? 1 : undefined).map(({ kind, held }) => {
        const [some] = held
        const state = !some ? 'missing' : held.every(isCandidate) ? 'thisRound' : 'held'
        const Icon = ICONS[state]
        return (
          <li key={kind} style={tintOf(kind)} data-state={state}>
            <TowerPortrait kind={kind} quality={shownQuality(some ?? { kind, quality: offer.quality })} />
            {merge ? `${towerName(t, kind, offer.quality - 1)} ×${offer.ingredients.length}` : towerName(t, kind)}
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
