import { Mountain } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { HAZARDS, ORE } from '../../../content/energy'
import { boostOf, isSpent } from '../../../rules/energy/ore'
import type { OreHex } from '../../../rules/run'
import { Fact, Facts } from '../../ui/Facts'
import { Medallion } from '../../ui/Medallion'
import { useNumber } from '../../ui/useNumber'
import { InfoCard } from './InfoCard'

export function OreFacts({ ore }: { ore: OreHex }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  return (
    <>
      <Fact label={t('info.reserve')}>
        {number(ore.reserve)} / {number(ore.capacity)}
      </Fact>
      <Fact label={t('info.boost')} why={t('info.boostWhy', ORE.boost)}>
        ×{number(boostOf(ore.reserve), 2)}
      </Fact>
      <Fact label={t('info.regrowth')} why={t('info.regrowthWhy', { share: ORE.regrowth })}>
        +{number(ore.capacity * ORE.regrowth)}
      </Fact>
    </>
  )
}

export function OreInfo({ ore }: { ore: OreHex }): ReactNode {
  const { t } = useTranslation()
  return (
    <InfoCard
      portrait={
        <Medallion>
          <Mountain color="var(--ore)" />
        </Medallion>
      }
      title={t(isSpent(ore) ? 'info.spentOre' : 'info.ore')}
      subtitle={t(`vein.${ore.vein}`, { ns: 'content' })}
      about={t('info.oreAbout', { damage: HAZARDS.ore.damagePerSecond })}
    >
      <Facts>
        <OreFacts ore={ore} />
      </Facts>
    </InfoCard>
  )
}
