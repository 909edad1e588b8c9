import { Check, FlaskConical, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { phaseRefusal } from '../../../rules/apply'
import { isCandidate, isKept } from '../../../rules/build/keep'
import { recipeOffers } from '../../../rules/build/offers'
import type { Tower } from '../../../rules/run'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { requestRemoval } from '../control/controlThunks'
import { pickTower } from '../control/pickThunks'
import { planCraft } from '../recipes/craftThunks'
import { selectRun } from '../run/runSelectors'
import styles from './InfoCard.module.css'
import { towerName } from './names'

export function TowerActions({ tower }: { tower: Tower }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const offers = recipeOffers(run).filter(
    ({ complete, ingredients }) => complete && ingredients.some(({ held }) => held.includes(tower)),
  )

  return (
    <>
      {!phaseRefusal(run, 'craft') &&
        offers.map((offer) => (
          <Button
            key={offer.result}
            look="primary"
            icon={FlaskConical}
            onClick={() => dispatch(planCraft(offer, tower))}
          >
            {t('recipes.combine', { tower: towerName(t, offer.result) })}
          </Button>
        ))}
      {!phaseRefusal(run, 'toggleKeep') && isCandidate(tower) && (
        <Button className={styles.figures} icon={Check} onClick={() => dispatch(pickTower(tower.at))}>
          {t(isKept(run, tower) ? 'info.letGo' : 'info.keep')}
        </Button>
      )}
      {!phaseRefusal(run, 'remove') && !tower.fresh && (
        <Button look="danger" icon={Trash2} onClick={() => dispatch(requestRemoval(tower.at))}>
          {t('info.remove')}
        </Button>
      )}
    </>
  )
}
