import { ENEMIES, type EnemyKind } from '../../../content/enemies'
import type { Attack } from '../../../content/attacks'
import { sum } from '../../../lib/maths'
import { afterArmour } from '../../../rules/battle/damage'
import { boostOf } from '../../../rules/energy/ore'
import type { Supply } from '../../../rules/energy/supply'

export interface AttackFigures {
  /** The mean over the network's sources, since each shot draws one of them. */
  boost: number
  /** A hit, or a second of a continuous attack, before armour. */
  damage: number
  /** The same against one kind of enemy. */
  against: number
}

export function explainAttack(attack: Attack, supply: Supply, enemy: EnemyKind): AttackFigures {
  const boost = sum(supply.sources.map(({ reserve }) => boostOf(reserve))) / supply.sources.length
  const damage = attack.damage * boost * supply.chain
  return { boost, damage, against: afterArmour(damage, attack.damageType, ENEMIES[enemy].armour) }
}
