import type { TFunction } from 'i18next'
import type { EnemyKind } from '../../../content/enemies'
import { HAZARDS, LINKS } from '../../../content/energy'
import { JADE_STACKS, TOWERS, type TowerKind } from '../../../content/towers'

export const towerName = (t: TFunction, kind: TowerKind): string => t(`tower.${kind}.name`, { ns: 'content' })

export const enemyName = (t: TFunction, kind: EnemyKind): string => t(`enemy.${kind}.name`, { ns: 'content' })

/** What a tower does, in a sentence whose numbers come from the same tables as the rules'. */
export function towerAbout(t: TFunction, kind: TowerKind): string {
  const { range, attack, aura } = TOWERS[kind]
  const effect = attack?.delivery.type === 'projectile' ? attack.delivery.effect : undefined
  const replace = { range, attack, aura, effect, jade: JADE_STACKS, links: LINKS, hazards: HAZARDS }
  return t(`tower.${kind}.about`, { ns: 'content', replace })
}
