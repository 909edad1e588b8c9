import { Check, FlaskConical, Merge, Trash2, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FIRST_QUALITY } from '../../../content/qualities'
import { phaseRefusal } from '../../../rules/apply'
import { isCandidate, isKept } from '../../../rules/build/keep'
import { isMerge, readyOffers } from '../../../rules/build/offers'
import { isOldWall } from '../../../rules/build/towers'
import { isCampaign } from '../../../rules/mode'
import type { Tower } from '../../../rules/run'
import { refusalOf } from '../../../rules/preview'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { Button } from '../../ui/Button'
import { requestRemoval } from '../control/controlThunks'
import { pickTower } from '../control/pickThunks'
import { offerKey } from '../recipes/craftPlan'
import { planCraft } from '../recipes/craftThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { takeMiner } from '../shop/shopThunks'
import styles from './InfoCard.module.css'
import { shownQuality, towerName } from './names'
import { PurchaseButton } from './PurchaseButton'

export function TowerActions({ tower }: { tower: Tower }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const run = useAppSelector(selectRun)
  const { at } = tower
  const offers = readyOffers(run).filter(({ ingredients }) => ingredients.some(({ held }) => held.includes(tower)))

  return (
    <>
      {!phaseRefusal(run, 'craft') &&
        offers.map((offer) => (
          <Button
            key={offerKey(offer)}
            look="primary"
            icon={isMerge(offer) ? Merge : FlaskConical}
            onClick={() => dispatch(planCraft(offer, tower))}
          >
            {t(isMerge(offer) ? 'recipes.merge' : 'recipes.combine', {
              tower: towerName(t, offer.result, shownQuality(run, { kind: offer.result, quality: offer.quality })),
            })}
          </Button>
        ))}
      {!phaseRefusal(run, 'toggleKeep') && isCandidate(tower) && (
        <Button
          className={styles.figures}
          icon={isKept(run, tower) ? Undo2 : Check}
          onClick={() => dispatch(pickTower(at))}
        >
          {t(isKept(run, tower) ? 'info.letGo' : 'info.keep')}
        </Button>
      )}
      {isCandidate(tower) && tower.quality > FIRST_QUALITY && (
        <PurchaseButton
          className={styles.figures}
          purchase="downgrade"
          refusal={refusalOf(run, { type: 'downgrade', at })}
          onClick={() => dispatch(play({ type: 'downgrade', at }))}
        />
      )}
      {isCampaign(run) && !phaseRefusal(run, 'buyMiner') && isOldWall(tower) && (
        <PurchaseButton
          purchase="miner"
          refusal={refusalOf(run, { type: 'buyMiner', at })}
          onClick={() => dispatch(takeMiner(at))}
        />
      )}
      {!phaseRefusal(run, 'remove') && !tower.fresh && (
        <Button className={styles.remove} look="danger" icon={Trash2} onClick={() => dispatch(requestRemoval(at))}>
          {t('info.remove')}
        </Button>
      )}
    </>
  )
}
