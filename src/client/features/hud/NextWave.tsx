import { ChevronDown, Shield } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useAppSelector } from '../../app/hooks'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { Medallion } from '../../ui/Medallion'
import { enemyName } from '../info/names'
import { TraitList } from '../info/TraitList'
import { selectStage, selectWavePlan } from '../run/runSelectors'
import { EnemyTiles } from './EnemyTiles'
import styles from './NextWave.module.css'
import { NEXT_WAVE_ID } from './nextWavePanel'
import { WaveFacts } from './WaveFacts'

export function NextWave({ unfolded }: { unfolded: boolean }): ReactNode {
  const { t } = useTranslation()
  const fighting = useAppSelector((state) => selectStage(state) === 'wave')
  const { enemy, count, spec, newTraits } = useAppSelector(selectWavePlan)
  const heading = t(fighting ? 'hud.thisWave' : 'hud.nextWave')

  return (
    <details id={NEXT_WAVE_ID} className={styles.next} open={unfolded} aria-label={heading}>
      <summary title={`${heading}: ${enemyName(t, enemy)} (V)`}>
        <Medallion>
          <EnemyPortrait kind={enemy} />
        </Medallion>
        <span>
          <small>{heading}</small>
          <strong>
            <b>{enemyName(t, enemy)}</b> ×{count}
          </strong>
          {spec.role === 'TOUGH' && (
            <span className={styles.armour}>
              <Shield role="img" aria-hidden={false} aria-label={t('info.physicalArmour')} />
              {spec.armour.physical}
            </span>
          )}
          {spec.traits.length > 0 && (
            <em>{spec.traits.map((trait) => t(`trait.${trait}.name`, { ns: 'content' })).join(', ')}</em>
          )}
        </span>
        <ChevronDown />
      </summary>
      <div className={styles.details}>
        <p>{t(`enemy.${enemy}.about`, { ns: 'content' })}</p>
        <TraitList traits={spec.traits} unseen={newTraits} />
        <EnemyTiles spec={spec} />
        <WaveFacts />
      </div>
    </details>
  )
}
