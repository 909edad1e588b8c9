import { TRAITS } from '../../../content/traits'
import { hexDistance, type Hex } from '../../../lib/hex'
import { isScreened, type Cover } from '../../map/terrain'
import type { Battle } from '../battle'
import { drain } from '../power'
import { TICK_SECONDS } from '../time'

const isNear = (cover: Cover, from: Hex, to: Hex, radius: number): boolean =>
  hexDistance(from, to) <= radius && !isScreened(cover, from, to)

export function regenerate({ enemies }: Battle): void {
  for (const enemy of enemies) {
    if (!enemy.traits.regeneration || enemy.state !== 'alive' || enemy.poison || enemy.jade) continue
    enemy.health = Math.min(enemy.health + enemy.maxHealth * TRAITS.regeneration.share * TICK_SECONDS, enemy.maxHealth)
  }
}

/** Auras do not add up: the strongest in reach counts. Nobody is under its own. */
export function lendArmour({ traits, enemies }: Battle): void {
  if (!traits.has('armourAura')) return
  const { radius, share } = TRAITS.armourAura
  const lenders = enemies.filter((enemy) => enemy.traits.armourAura)
  for (const enemy of enemies) {
    enemy.bonusArmour = 0
    for (const lender of lenders) {
      if (lender === enemy || lender.at.z !== enemy.at.z || hexDistance(lender.at, enemy.at) > radius) continue
      const { physical, magical } = lender.spec.armour
      enemy.bonusArmour = Math.max(enemy.bonusArmour, share * physical, share * magical)
    }
  }
}

export function disarmTowers({ traits, fighters, enemies, cover }: Battle): void {
  if (!traits.has('disarm')) return
  for (const fighter of fighters) {
    fighter.disarmed =
      fighter.spec.attack !== undefined &&
      fighter.supply?.auras.length === 0 &&
      enemies.some((enemy) => enemy.traits.disarm && isNear(cover, enemy.at, fighter.tower.at, TRAITS.disarm.radius))
  }
}

export function stealOre(battle: Battle): void {
  if (!battle.traits.has('thief')) return
  const { radius, share } = TRAITS.thief
  for (const enemy of battle.enemies) {
    if (!enemy.traits.thief) continue
    const within = battle.sources.filter((ore) => isNear(battle.cover, enemy.at, ore.at, radius))
    enemy.stealing = within.length > 0
    for (const ore of within) drain(battle, ore, Math.min(ore.capacity * share * TICK_SECONDS, ore.reserve))
  }
}
