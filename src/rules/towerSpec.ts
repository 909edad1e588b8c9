import type { HitEffect } from '../content/attacks'
import { MVP } from '../content/economy'
import { COST_STEPS, QUALITY_SPECS } from '../content/qualities'
import { TOWERS, type TowerSpec } from '../content/towers'
import { power } from '../lib/maths'
import { required } from '../lib/required'
import { rangeAt } from './map/terrain'
import type { Tower } from './run'

function scaled(effect: HitEffect, damage: number, strength: number): HitEffect {
  switch (effect.type) {
    case 'slow':
      return { ...effect, factor: 1 - (1 - effect.factor) * strength }
    case 'poison':
      return { ...effect, damagePerSecond: effect.damagePerSecond * damage }
    case 'jade':
      return { ...effect, damage: effect.damage * damage }
    case 'trap':
      return { ...effect, seconds: effect.seconds * strength }
    case 'expose':
      return { ...effect, share: effect.share * strength }
    case 'burst':
    case 'blast':
      return effect
  }
}

/** A tower's figures at its quality, with its stars and where it stands. */
export function towerSpec({
  kind,
  quality,
  stars = 0,
  at,
}: Pick<Tower, 'kind' | 'quality'> & Partial<Pick<Tower, 'stars' | 'at'>>): TowerSpec {
  const { range, attack, aura } = TOWERS[kind]
  const factors = required(QUALITY_SPECS[quality - 1], `quality ${quality}`)
  const damage = factors.damage * (1 + MVP.bonus * stars)
  const costStep = COST_STEPS[kind]
  const cost = costStep ? power(costStep, quality - 1) : factors.cost
  return {
    range: rangeAt(range, at),
    attack: attack && {
      damage: attack.damage * damage,
      damageType: attack.damageType,
      rate: attack.rate,
      cost: attack.cost * cost,
      continuous: attack.continuous,
      delivery: attack.delivery,
      effect: attack.effect && scaled(attack.effect, damage, factors.effect),
      minRange: attack.minRange,
      againstFlyers: attack.againstFlyers,
      underground: attack.underground,
    },
    aura: aura && {
      rateFactor: 1 + (aura.rateFactor - 1) * factors.effect,
      costPerSecond: aura.costPerSecond * cost,
    },
  }
}
