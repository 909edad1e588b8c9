import type { TFunction } from 'i18next'
import type { Run, Tower } from '../../../rules/run'
import { towerSpec } from '../../../rules/towerSpec'
import { wavePlan } from '../../../rules/wavePlan'
import { explainAttack } from './explainAttack'
import { shownQuality, towerName } from './names'
import { supplyInWave } from './supplyInWave'

/** A tower in one line: its name, its quality and its hit, as its panel gives them. */
export function towerLine(t: TFunction, run: Run, tower: Tower): string {
  const supply = supplyInWave(run, tower)
  const { attack } = towerSpec(tower)
  const parts = [towerName(t, tower.kind, shownQuality(run, tower))]
  if (attack) {
    const type = t(`damageType.${attack.damageType}`, { ns: 'content' })
    const label = t(attack.continuous ? 'info.damageASecond' : 'info.damage', { type })
    parts.push(t('advice.hit', { label, damage: explainAttack(tower, supply, wavePlan(run).spec).damage }))
  }
  if (!supply) parts.push(t('info.unpowered'))
  return parts.join(' · ')
}
