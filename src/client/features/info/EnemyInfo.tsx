import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES } from '../../../content/enemies'
import { HEX_SPACING } from '../../../lib/hex'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import type { EnemySummary } from '../battle/summary'
import { ArmourFacts } from './ArmourFacts'
import { InfoCard } from './InfoCard'
import { enemyName } from './names'

export function EnemyInfo({ enemy }: { enemy: EnemySummary }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const fullSpeed = ENEMIES[enemy.kind].speed
  const slowed = { full: number(fullSpeed / HEX_SPACING), factor: number(enemy.speed / fullSpeed, 2) }
  const statuses = [
    enemy.slowed && t('info.slowed'),
    enemy.poisoned && t('info.poisoned'),
    enemy.jadeStacks > 0 && t('info.jadeStacks', { count: enemy.jadeStacks }),
  ].filter(Boolean)

  return (
    <InfoCard
      portrait={<EnemyPortrait kind={enemy.kind} size={40} />}
      title={enemyName(t, enemy.kind)}
      subtitle={t('info.healthOf', { health: Math.ceil(enemy.health), max: enemy.maxHealth })}
      about={t(`enemy.${enemy.kind}.about`, { ns: 'content' })}
    >
      <Facts>
        <Fact label={t('info.speed')} why={enemy.speed < fullSpeed ? t('info.speedWhy', slowed) : undefined}>
          {t('info.hexesASecond', { value: number(enemy.speed / HEX_SPACING) })}
        </Fact>
        <Fact label={t('info.harm')}>{enemy.harm}</Fact>
        <ArmourFacts kind={enemy.kind} />
        {statuses.length > 0 && <Fact label={t('info.statuses')}>{statuses.join(', ')}</Fact>}
      </Facts>
    </InfoCard>
  )
}
