import { Pin } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { isCrafted } from '../../../content/towers'
import { phaseRefusal } from '../../../rules/apply'
import { isMerge, type Offer } from '../../../rules/build/offers'
import { isCampaign } from '../../../rules/mode'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { IconButton } from '../../ui/IconButton'
import { Medallion } from '../../ui/Medallion'
import { tintOf } from '../../ui/tint'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { shownQuality, towerAbout, towerName } from '../info/names'
import { refusalText } from '../notices/wording'
import { selectRun } from '../run/runSelectors'
import { needsThisRound } from './craftPlan'
import { planCraft } from './craftThunks'
import { selectGoal, togglePin } from './goal'
import { Ingredients } from './Ingredients'
import styles from './Recipes.module.css'

export function RecipeCard({ offer, onPlanned }: { offer: Offer; onPlanned: () => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const { result } = offer
  const pinned = useAppSelector(selectGoal)?.result === result
  const refusal = phaseRefusal(run, 'craft')
  const quality = shownQuality(run, { kind: result, quality: offer.quality })
  const name = towerName(t, result, quality)

  function plan(): void {
    dispatch(planCraft(offer))
    onPlanned()
  }

  return (
    <li className={styles.recipe} style={tintOf(result)} data-complete={offer.complete} aria-label={name}>
      <div className={styles.result}>
        <Medallion tower={result}>
          <TowerPortrait kind={result} quality={quality} />
        </Medallion>
        <h4>{name}</h4>
        <div className={styles.words}>
          <small>{towerAbout(t, result, offer.quality)}</small>
          {needsThisRound(offer) && <strong>{t('recipes.needsThisRound')}</strong>}
        </div>
        {isCampaign(run) && isCrafted(result) && !isMerge(offer) && (
          <IconButton
            className={styles.pin}
            icon={Pin}
            label={t('recipes.pin')}
            aria-pressed={pinned}
            plain
            onClick={() => dispatch(togglePin(result))}
          />
        )}
      </div>
      <Ingredients offer={offer} />
      {offer.complete && refusal && <small className={styles.action}>{refusalText(t, refusal)}</small>}
      {offer.complete && !refusal && (
        <Button look="primary" className={styles.action} data-coach="craft" onClick={plan}>
          {t(isMerge(offer) ? 'recipes.merge' : 'recipes.combine', { tower: name })}
        </Button>
      )}
    </li>
  )
}
