import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { enemyName } from '../info/names'
import { TraitList } from '../info/TraitList'
import { selectRun, selectWavePlan } from '../run/runSelectors'
import styles from './NextWave.module.css'
import { WaveFacts } from './WaveFacts'

const hasRoomToUnfold = (): boolean => innerWidth > 960 && innerHeight > 600

export function NextWave(): ReactNode {
  const { t } = useTranslation()
  const fighting = useAppSelector((state) => selectRun(state).phase.name === 'wave')
  const { enemy, count, spec, newTraits } = useAppSelector(selectWavePlan)
  const [unfoldedAtFirst] = useState(hasRoomToUnfold)
  const heading = t(fighting ? 'hud.thisWave' : 'hud.nextWave')

  return (
    <details className={styles.next} open={unfoldedAtFirst} aria-label={heading}>
      <summary>
        <EnemyPortrait kind={enemy} />
        <span>
          <small>{heading}</small>
          <strong>
            {enemyName(t, enemy)} ×{count}
          </strong>
          {spec.traits.length > 0 && (
            <em>{spec.traits.map((trait) => t(`trait.${trait}.name`, { ns: 'content' })).join(', ')}</em>
          )}
        </span>
        <ChevronDown />
      </summary>
      <div className={styles.details}>
        <p>{t(`enemy.${enemy}.about`, { ns: 'content' })}</p>
        <TraitList traits={spec.traits} unseen={newTraits} />
        <WaveFacts />
      </div>
    </details>
  )
}
