import { Zap, ZapOff } from 'lucide-react'
import { useMemo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LINKS } from '../../../content/energy'
import { TOWERS } from '../../../content/towers'
import { choosesTargets } from '../../../rules/build/priority'
import type { OreHex, Tower } from '../../../rules/run'
import { towerSpec } from '../../../rules/towerSpec'
import { useAppSelector } from '../../app/hooks'
import { Fact, Facts } from '../../ui/Facts'
import { Medallion } from '../../ui/Medallion'
import { TowerPortrait } from '../../ui/TowerPortrait'
import { useNumber } from '../../ui/useNumber'
import { TowerPart } from '../game/Part'
import { selectRun, selectSupplies } from '../run/runSelectors'
import { AttackFacts } from './AttackFacts'
import { GradeFacts } from './GradeFacts'
import { InfoCard } from './InfoCard'
import { towerAbout, towerName } from './names'
import { OreFacts } from './OreInfo'
import { OreUse } from './OreUse'
import { PriorityPicker } from './PriorityPicker'
import { supplyInWave } from './supplyInWave'
import { TowerActions } from './TowerActions'
import { useShownQuality } from './useShownQuality'

export function TowerInfo({ tower, ore }: { tower: Tower; ore: OreHex | undefined }): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const quality = useShownQuality()(tower)
  const run = useAppSelector(selectRun)
  const live = useAppSelector(selectSupplies).get(tower.id)
  const supply = useMemo(() => (run.phase.name === 'select' ? supplyInWave(run, tower) : live), [run, live, tower])
  const tally = useAppSelector((state) => state.battle.summary?.tallies[tower.id])
  const { attack, aura, range } = towerSpec(tower)
  const extra = range - TOWERS[tower.kind].range
  const dealt = attack ? tower.damage + (tally?.damage ?? 0) : 0
  const power = !supply ? 'unpowered' : supply.hops === 0 ? 'source' : 'powered'

  return (
    <InfoCard
      portrait={
        <Medallion tower={tower.kind}>
          <TowerPortrait kind={tower.kind} quality={quality} />
        </Medallion>
      }
      title={towerName(t, tower.kind, quality)}
      subtitle={
        tower.kind !== 'WALL' && (
          <span data-powered={supply !== undefined}>
            {supply ? <Zap /> : <ZapOff />}
            {t(`info.${power}`)}
          </span>
        )
      }
      about={towerAbout(t, tower.kind, tower.quality, tower.stars, tower.at)}
      controls={
        <>
          <TowerPart name="owner" tower={tower} />
          {choosesTargets(tower.kind) && !tower.foreign && <PriorityPicker tower={tower} />}
        </>
      }
      actions={!tower.foreign && <TowerActions tower={tower} />}
    >
      {(range > 0 || ore) && (
        <Facts>
          {attack && <AttackFacts tower={tower} attack={attack} supply={supply} />}
          {attack && supply && (
            <Fact label={t('info.gemsBetween')} why={t('info.chainWhy', { loss: 1 - LINKS.chainFactor })}>
              {supply.gemsBetween}
            </Fact>
          )}
          {aura && <OreUse cost={aura.costPerSecond} supply={supply} />}
          {range > 0 && (
            <Fact
              label={t('info.range')}
              why={extra > 0 ? t('level.rangeWhy', { ns: 'content', base: range - extra, extra }) : undefined}
            >
              {t('info.hexes', { count: range })}
            </Fact>
          )}
          {quality !== undefined && <GradeFacts tower={tower} />}
          {dealt > 0 && <Fact label={t('info.dealt')}>{number(dealt, 0)}</Fact>}
          {dealt > 0 && <Fact label={t('info.kills')}>{tower.kills + (tally?.kills ?? 0)}</Fact>}
          {ore && range === 0 && <OreFacts ore={ore} />}
        </Facts>
      )}
    </InfoCard>
  )
}
