import type { TFunction } from 'i18next'
import { JADE_STACKS, MOST_AURAS_IN_CAMPAIGN } from '../../../content/attacks'
import type { EnemyKind } from '../../../content/enemies'
import { HAZARDS, LINKS } from '../../../content/energy'
import { FIRST_QUALITY } from '../../../content/qualities'
import { isGem, type TowerKind } from '../../../content/towers'
import type { Hex } from '../../../lib/hex'
import { isCampaign } from '../../../rules/mode'
import type { Run, Tower } from '../../../rules/run'
import { towerSpec } from '../../../rules/towerSpec'

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI']

/** For qualities and checkpoints, which both count from 1. */
export const numeral = (value: number): string | undefined => NUMERALS[value - 1]

/** A tower's quality where that means something: for a gem, in the campaign. */
export const shownQuality = (
  run: Pick<Run, 'settings'>,
  { kind, quality }: Pick<Tower, 'kind' | 'quality'>,
): number | undefined => (isCampaign(run) && isGem(kind) ? quality : undefined)

/** "Ruby", or with a quality "Ruby III". */
export function towerName(t: TFunction, kind: TowerKind, quality?: number): string {
  const name = t(`tower.${kind}.name`, { ns: 'content' })
  return quality === undefined ? name : `${name} ${numeral(quality)}`
}

export const enemyName = (t: TFunction, kind: EnemyKind): string => t(`enemy.${kind}.name`, { ns: 'content' })

/** What a tower does, in a sentence whose numbers come from the same tables as the rules'. */
export function towerAbout(t: TFunction, kind: TowerKind, quality = FIRST_QUALITY, stars = 0, at?: Hex): string {
  const { range, attack, aura } = towerSpec({ kind, quality, stars, at })
  const effect = attack?.effect
  const replace = {
    range,
    attack,
    aura,
    effect,
    jade: JADE_STACKS,
    mostAuras: MOST_AURAS_IN_CAMPAIGN,
    links: LINKS,
    hazards: HAZARDS,
  }
  return t(`tower.${kind}.about`, { ns: 'content', replace })
}
