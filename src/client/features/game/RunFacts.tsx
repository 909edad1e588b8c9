import type { TFunction } from 'i18next'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { CraftedKind } from '../../../content/towers'
import { levelOf } from '../../../rules/level'
import { isCampaign } from '../../../rules/mode'
import { useAppSelector } from '../../app/hooks'
import { Fact, Facts } from '../../ui/Facts'
import { useNumber } from '../../ui/useNumber'
import { towerName } from '../info/names'
import { selectRecording, selectRun } from '../run/runSelectors'
import { modeText } from './modeText'

const craftedText = (t: TFunction, crafted: readonly CraftedKind[]): string =>
  [...new Set(crafted)]
    .map((kind) => {
      const copies = crafted.filter((other) => other === kind).length
      return copies > 1 ? `${towerName(t, kind)} ×${copies}` : towerName(t, kind)
    })
    .join(', ')

export function RunFacts(): ReactNode {
  const { t } = useTranslation()
  const number = useNumber()
  const run = useAppSelector(selectRun)
  const { assisted } = useAppSelector(selectRecording)
  const { player, settings } = run
  const { totals } = player

  return (
    <Facts>
      <Fact label={t('menu.mode')} why={assisted ? t('summary.assistedWhy') : undefined}>
        {modeText(t, settings, assisted)}
      </Fact>
      <Fact label={t('hud.health')}>{player.health}</Fact>
      <Fact label={t('summary.level')}>{levelOf(player.experience).level}</Fact>
      <Fact label={t('summary.leaks')}>{totals.leaks}</Fact>
      <Fact label={t('summary.oreUsed')}>{number(totals.oreUsed)}</Fact>
      {isCampaign(run) && (
        <>
          {totals.eliteKills > 0 && <Fact label={t('summary.eliteKills')}>{totals.eliteKills}</Fact>}
          <Fact label={t('summary.goldEarned')}>{number(totals.goldEarned)}</Fact>
          {totals.pours && <Fact label={t('summary.pourDamage')}>{number(totals.pours.damage, 0)}</Fact>}
          {totals.merges > 0 && <Fact label={t('summary.merges')}>{totals.merges}</Fact>}
        </>
      )}
      {totals.crafted.length > 0 && <Fact label={t('summary.crafted')}>{craftedText(t, totals.crafted)}</Fact>}
      <Fact label={t('menu.seed')}>{settings.seed}</Fact>
    </Facts>
  )
}
