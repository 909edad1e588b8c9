import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES } from '../../../content/enemies'
import { WAVE_DAMAGE } from '../../../content/waves'
import { HEX_SPACING } from '../../../lib/hex'
import { routeOf } from '../../../rules/map/route'
import { useAppSelector } from '../../app/hooks'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { ArmourFacts } from '../info/ArmourFacts'
import { enemyName } from '../info/names'
import { selectRun, selectWavePlan } from '../run/runSelectors'
import styles from './NextWave.module.css'

const hasRoomToUnfold = (): boolean => innerWidth > 960 && innerHeight > 600

export function NextWave(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const { phase, board } = useAppSelector(selectRun)
  const [unfoldedAtFirst] = useState(hasRoomToUnfold)
  const { enemy, count } = useAppSelector(selectWavePlan)
  const heading = t(phase.name === 'wave' ? 'hud.thisWave' : 'hud.nextWave')

  return (
    <details className={styles.next} open={unfoldedAtFirst} aria-label={heading}>
      <summary>
        <EnemyPortrait kind={enemy} />
        <span>
          <small>{heading}</small>
          <strong>
            {enemyName(t, enemy)} ×{count}
          </strong>
        </span>
        <ChevronDown />
      </summary>
      <div className={styles.details}>
        <p>{t(`enemy.${enemy}.about`, { ns: 'content' })}</p>
        <Facts>
          <Fact label={t('hud.health')}>{number(ENEMIES[enemy].health)}</Fact>
          <Fact label={t('info.speed')}>
            {t('info.hexesASecond', { value: number(ENEMIES[enemy].speed / HEX_SPACING) })}
          </Fact>
          <ArmourFacts kind={enemy} />
          <Fact label={t('info.harm')}>{number(WAVE_DAMAGE / count, 0)}</Fact>
          <Fact label={t('hud.route')}>{t('info.hexes', { count: routeOf(board).hexes.length - 1 })}</Fact>
        </Facts>
      </div>
    </details>
  )
}
