import type { TFunction } from 'i18next'
import { JADE_STACKS } from '../../../content/attacks'
import type { EnemyKind } from '../../../content/enemies'
import { HAZARDS, LINKS } from '../../../content/energy'
import { FIRST_QUALITY } from '../../../content/qualities'
import type { TowerKind } from '../../../content/towers'
import { towerSpec } from '../../../rules/towerSpec'

export const towerName = (t: TFunction, kind: TowerKind): string => t(`tower.${kind}.name`, { ns: 'content' })

export const enemyName = (t: TFunction, kind: EnemyKind): string => t(`enemy.${kind}.name`, { ns: 'content' })

/** What a tower does, in a sentence whose numbers come from the same tables as the rules'. */
export function towerAbout(t: TFunction, kind: TowerKind, quality = FIRST_QUALITY, stars = 0): string {
  const { range, attack, aura } = towerSpec({ kind, quality, stars })
  const effect = attack?.effect
  const replace = { range, attack, aura, effect, jade: JADE_STACKS, links: LINKS, hazards: HAZARDS }
  return t(`tower.${kind}.about`, { ns: 'content', replace })
}
