import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { ELITES } from '../../../content/traits'
import { ADAPTIVE_COUNT, classicWave, WAVE_DAMAGE } from '../../../content/waves'
import { waveRoute } from '../../../rules/battle/wave'
import { isSurvivor } from '../../../rules/mode'
import { useAppSelector } from '../../app/hooks'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { selectRun, selectWavePlan } from '../run/runSelectors'

export function WaveFacts(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const run = useAppSelector(selectRun)
  const { count, eliteChance, gold } = useAppSelector(selectWavePlan)
  const usual = classicWave(run.phase.wave).count

  return (
    <Facts>
      <Fact label={t('info.harm')}>{t('info.healthLost', { harm: number(WAVE_DAMAGE / count, 0) })}</Fact>
      <Fact label={t('hud.route')}>{t('info.hexes', { count: waveRoute(run).hexes.length - 1 })}</Fact>
      {gold > 0 && <Fact label={t('info.bounty')}>{gold}</Fact>}
      {eliteChance > 0 && (
        <Fact label={t('hud.eliteChance')} why={t('elite.about', { ns: 'content', replace: { elite: ELITES } })}>
          {t('common.percent', { share: eliteChance })}
        </Fact>
      )}
      {count !== usual && !isSurvivor(run) && (
        <Fact
          label={t('hud.count')}
          why={t(count > usual ? 'hud.countRaised' : 'hud.countLowered', { usual, share: ADAPTIVE_COUNT.quickShare })}
        >
          {count}
        </Fact>
      )}
    </Facts>
  )
}
