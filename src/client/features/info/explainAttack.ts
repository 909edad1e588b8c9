import type { EnemySpec } from '../../../content/enemies'
import { TOWERS } from '../../../content/towers'
import { sum } from '../../../lib/maths'
import { required } from '../../../lib/required'
import { afterArmour } from '../../../rules/battle/damage'
import { boostOf } from '../../../rules/energy/ore'
import type { Supply } from '../../../rules/energy/supply'
import type { Tower } from '../../../rules/run'
import { towerSpec } from '../../../rules/towerSpec'

interface Factor {
  name: 'quality' | 'stars' | 'ore' | 'chain'
  value: number
}

interface AttackFigures {
  base: number
  factors: Factor[]
  /** A hit, or a second of a continuous attack, before armour. */
  damage: number
  /** What the enemy's flight multiplies that by. */
  flight: number
  /** The damage against that enemy. */
  against: number
}

/** The ore's factor is the mean over the network's sources, since each shot draws one of them. */
const networkFactors = ({ sources, chain }: Supply): Factor[] => [
  { name: 'ore', value: sum(sources.map(({ reserve }) => boostOf(reserve))) / sources.length },
  { name: 'chain', value: chain },
]

export function explainAttack(tower: Tower, supply: Supply | undefined, enemy: EnemySpec): AttackFigures {
  const base = required(TOWERS[tower.kind].attack).damage
  const starless = required(towerSpec({ ...tower, stars: 0 }).attack).damage
  const attack = required(towerSpec(tower).attack)
  const own: Factor[] = [
    { name: 'quality', value: starless / base },
    { name: 'stars', value: attack.damage / starless },
  ]
  const factors = [...own.filter(({ value }) => value !== 1), ...(supply ? networkFactors(supply) : [])]
  const damage = factors.reduce((product, { value }) => product * value, base)
  const flight = enemy.traits.includes('flying') ? (attack.againstFlyers ?? 1) : 1
  // A weakness adds nothing to a hit that never lands.
  const against = flight === 0 ? 0 : afterArmour(damage * flight, attack.damageType, enemy.armour)
  return { base, factors, damage, flight, against }
}
