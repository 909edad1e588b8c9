import { Check, Minus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { phaseRefusal } from '../../../rules/apply'
import type { RecipeOffer } from '../../../rules/build/offers'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { towerAbout, towerName } from '../info/names'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { planCraft } from './craftThunks'
import styles from './Recipes.module.css'

export function RecipeCard({ offer, onPlanned }: { offer: RecipeOffer; onPlanned: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const refusal = phaseRefusal(useAppSelector(selectRun), 'craft')
  const name = towerName(t, offer.result)

  function plan(): void {
    dispatch(planCraft(offer))
    onPlanned()
  }

  return (
    <li className={styles.recipe} data-complete={offer.complete} aria-label={name}>
      <TowerPortrait kind={offer.result} size={56} />
      <div className={styles.words}>
        <h3>{name}</h3>
        <small>{towerAbout(t, offer.result)}</small>
      </div>
      <ul className={styles.ingredients}>
        {offer.ingredients.map(({ kind, held }) => (
          <li key={kind} data-held={held.length > 0}>
            <TowerPortrait kind={kind} size={32} />
            {towerName(t, kind)}
            <small>
              {held.length > 0 ? <Check /> : <Minus />}
              {held.length > 0 ? t('recipes.held', { held: held.length }) : t('recipes.missing')}
            </small>
          </li>
        ))}
      </ul>
      {offer.complete && refusal && <small className={styles.action}>{refusalText(t, refusal)}</small>}
      {offer.complete && !refusal && (
        <Button look="primary" className={styles.action} onClick={plan}>
          {t('recipes.combine', { tower: name })}
        </Button>
      )}
    </li>
  )
}
