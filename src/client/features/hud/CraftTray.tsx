import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Hex } from '../../../lib/hex'
import { useAppDispatch, useAppSelector } from '../../app/hooks'
import { TowerPortrait } from '../../ui/TowerPortrait'
import type { CraftPlan } from '../control/controlState'
import { numeral, towerName } from '../info/names'
import { useShownQuality } from '../info/useShownQuality'
import { pickIngredient } from '../recipes/craftThunks'
import { selectRun } from '../run/runSelectors'
import styles from './Tray.module.css'
import { StoneCard } from './StoneCard'

/** The ingredients about to be used. The marked one becomes the result. */
export function CraftTray({ plan, onShow }: { plan: CraftPlan; onShow: (at: Hex) => void }): ReactNode {
  const { t } = useTranslation()
  const dispatch = useAppDispatch()
  const towers = useAppSelector((state) => selectRun(state).board.towers)
  const quality = useShownQuality()({ kind: plan.result, quality: plan.quality })

  return (
    <div className={styles.tray} role="group" aria-label={t('recipes.ingredients')}>
      {towers
        .filter((tower) => plan.picks.includes(tower.id))
        .map((tower) => (
          <StoneCard
            key={tower.id}
            tower={tower}
            marked={tower.id === plan.picks[0]}
            onClick={() => {
              dispatch(pickIngredient(tower))
              onShow(tower.at)
            }}
          />
        ))}
      <ArrowRight className={styles.arrow} />
      <div className={styles.slot} data-next>
        <TowerPortrait kind={plan.result} quality={quality} />
        <span>{towerName(t, plan.result)}</span>{' '}
        {quality !== undefined && <b className={styles.quality}>{numeral(quality)}</b>}
      </div>
    </div>
  )
}
