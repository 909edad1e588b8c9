import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ENEMIES } from '../../../content/enemies'
import { TRAITS } from '../../../content/traits'
import { HEX_SPACING } from '../../../lib/hex'
import { EnemyPortrait } from '../../ui/EnemyPortrait'
import { Fact, Facts } from '../../ui/Facts'
import { Medallion } from '../../ui/Medallion'
import { useNumber } from '../../ui/useNumber'
import type { EnemySummary } from '../battle/summary'
import { ArmourFacts } from './ArmourFacts'
import { InfoCard } from './InfoCard'
import { enemyName } from './names'
import { TraitList } from './TraitList'

export function EnemyInfo({ enemy }: { enemy: EnemySummary }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const { speed: fullSpeed, traits } = ENEMIES[enemy.kind]
  const name = enemyName(t, enemy.kind)
  const slowed = { full: number(fullSpeed / HEX_SPACING) }
  const statuses = [
    enemy.slowed && t('info.slowed'),
    enemy.trapped && t('info.trapped'),
    enemy.exposed > 0 && t('info.exposed', { share: enemy.exposed }),
    enemy.poisoned && t('info.poisoned'),
    enemy.jadeStacks > 0 && t('info.jadeStacks', { count: enemy.jadeStacks }),
  ].filter(Boolean)

  return (
    <InfoCard
      portrait={
        <Medallion>
          <EnemyPortrait kind={enemy.kind} />
        </Medallion>
      }
      title={enemy.elite ? t('info.elite', { enemy: name }) : name}
      subtitle={t('info.healthOf', { health: Math.ceil(enemy.health), max: Math.ceil(enemy.maxHealth) })}
      about={t(`enemy.${enemy.kind}.about`, { ns: 'content' })}
    >
      <TraitList traits={enemy.elite ? ['elite', ...traits] : traits} />
      <Facts>
        {traits.includes('shield') && (
          <Fact label={t('info.shieldLeft')}>
            {enemy.shield} / {TRAITS.shield.hits}
          </Fact>
        )}
        <Fact label={t('info.speed')} why={enemy.speed < fullSpeed ? t('info.speedWhy', slowed) : undefined}>
          {t('info.hexesASecond', { value: number(enemy.speed / HEX_SPACING) })}
        </Fact>
        <Fact label={t('info.harm')}>{t('info.healthLost', { harm: enemy.harm })}</Fact>
        <ArmourFacts kind={enemy.kind} />
        {enemy.bonusArmour > 0 && <Fact label={t('info.lentArmour')}>+{number(enemy.bonusArmour)}</Fact>}
        {enemy.gold > 0 && <Fact label={t('info.bounty')}>{enemy.gold}</Fact>}
        {statuses.length > 0 && <Fact label={t('info.statuses')}>{statuses.join(', ')}</Fact>}
      </Facts>
    </InfoCard>
  )
}
