import { JADE_STACKS, type Attack } from '../../content/attacks'
import { HEX_SPACING } from '../../lib/hex'
import { FULL_TURN, power } from '../../lib/maths'
import { afterArmour } from '../../rules/battle/damage'
import type { WavePlan } from '../../rules/wavePlan'

/** How often the column of enemies comes by a tower, roughly. */
const PASSES = 4
/** How many of a column are caught by one blast, ray or area, roughly. */
const CAUGHT = { blast: 2, burst: 1.8, ray: 1.8, area: 5 }

/** One tower's part in a wave that it never manages to finish off. */
export interface Output {
  damage: number
  ore: number
  /** The share of the enemies in its range that it keeps under its effect. */
  grip: number
}

export interface Station {
  /** Steps of the route within its range. */
  steps: number
  /** Boost times chain. */
  factor: number
  haste: number
}

function targetsAtOnce({ delivery }: Attack): number {
  switch (delivery.type) {
    case 'projectile':
      return delivery.targets
    case 'chain':
      return (1 - power(delivery.falloff, delivery.jumps + 1)) / (1 - delivery.falloff)
    case 'ray':
      return CAUGHT.ray
    case 'area':
    case 'sector':
      return CAUGHT.area
    default:
      return 1
  }
}

/** Damage a second on top of the hits, while the tower is firing. */
function lingering({ effect }: Attack, rate: number, count: number): number {
  if (effect?.type === 'poison') return effect.damagePerSecond * Math.min(rate * effect.seconds, count, 2) * 0.6
  if (effect?.type !== 'jade') return 0
  const stacks = Math.min(Math.round(rate * effect.seconds), count > 1 ? Infinity : JADE_STACKS.mostInCampaign)
  return (
    effect.damage *
    stacks *
    power(JADE_STACKS.growth, Math.min(count > 1 ? Math.floor(stacks / 3) : stacks, JADE_STACKS.mostInCampaign) - 1)
  )
}

/** An estimate, from averages. It fights no battle, and so sees no draw. */
export function outputOf(
  attack: Attack,
  { steps, factor, haste }: Station,
  { spec, count, interval }: WavePlan,
): Output {
  const { delivery, effect } = attack
  const flying = spec.traits.includes('flying') ? (attack.againstFlyers ?? 1) : 1
  if (steps === 0 || flying === 0) return { damage: 0, ore: 0, grip: 0 }

  const eachInRange = (steps * HEX_SPACING) / spec.speed
  const anyInRange = Math.min(count * eachInRange, eachInRange + PASSES * (count - 1) * interval)
  const lit = delivery.type === 'sector' ? delivery.width / FULL_TURN : 1
  const underFire = Math.min(count * eachInRange, targetsAtOnce(attack) * anyInRange) * lit

  const rate = (attack.continuous ? 1 : attack.rate) * haste
  const focus = delivery.type === 'focus' ? (count > 1 ? 1.5 : delivery.most * 0.85) : 1
  const spread = count > 1 && (effect?.type === 'blast' || effect?.type === 'burst') ? CAUGHT[effect.type] : 1
  const hit = afterArmour(attack.damage * factor * focus * flying, attack.damageType, spec.armour)
  return {
    damage: underFire * rate * hit * spread + anyInRange * lingering(attack, rate, count),
    ore: anyInRange * Math.min(1, 2 * lit) * rate * attack.cost,
    grip: effect && 'seconds' in effect ? Math.min(1, (underFire * rate * effect.seconds) / (count * eachInRange)) : 0,
  }
}
