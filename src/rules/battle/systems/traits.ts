import { TRAITS } from '../../../content/traits'
import { hexDistance } from '../../../lib/hex'
import { isSpent } from '../../energy/ore'
import { isScreened } from '../../map/terrain'
import type { OreHex } from '../../run'
import type { Battle, Enemy } from '../battle'
import { drain } from '../power'
import { TICK_SECONDS } from '../time'

export function regenerate({ enemies }: Battle): void {
  for (const enemy of enemies) {
    if (!enemy.traits.regeneration || enemy.state !== 'alive' || enemy.poison || enemy.jade) continue
    enemy.health = Math.min(enemy.health + enemy.maxHealth * TRAITS.regeneration.share * TICK_SECONDS, enemy.maxHealth)
  }
}

/** Auras do not add up: the strongest in reach counts. Nobody is under its own. */
export function lendArmour({ traits, enemies, zones }: Battle): void {
  if (!traits.has('armourAura')) return
  const { radius, share } = TRAITS.armourAura
  for (const enemy of enemies) {
    enemy.bonusArmour = 0
    for (const lender of zones.around(enemy.at, radius)) {
      if (lender === enemy || !lender.traits.armourAura) continue
      if (lender.at.z !== enemy.at.z || hexDistance(lender.at, enemy.at) > radius) continue
      const { physical, magical } = lender.spec.armour
      enemy.bonusArmour = Math.max(enemy.bonusArmour, share * physical, share * magical)
    }
  }
}

export function disarmTowers({ traits, fighters, zones, cover }: Battle): void {
  if (!traits.has('disarm')) return
  const { radius } = TRAITS.disarm
  for (const fighter of fighters) {
    const { at } = fighter.tower
    fighter.disarmed =
      fighter.spec.attack !== undefined &&
      fighter.supply?.auras.length === 0 &&
      zones.within(at, radius).some((enemy) => enemy.traits.disarm && !isScreened(cover, enemy.at, at))
  }
}

function sourcesInReach({ sources, zones, cover }: Battle): Map<Enemy, OreHex[]> {
  const inReach = new Map<Enemy, OreHex[]>()
  for (const ore of sources) {
    for (const enemy of zones.within(ore.at, TRAITS.thief.radius)) {
      if (!isScreened(cover, enemy.at, ore.at)) inReach.set(enemy, [...(inReach.get(enemy) ?? []), ore])
    }
  }
  return inReach
}

export function stealOre(battle: Battle): void {
  if (!battle.traits.has('thief')) return
  const { share } = TRAITS.thief
  const inReach = sourcesInReach(battle)
  for (const enemy of battle.enemies) {
    if (!enemy.traits.thief) continue
    // An earlier thief may just have taken the last of one.
    const within = inReach.get(enemy)?.filter((ore) => !isSpent(ore)) ?? []
    enemy.stealing = within.length > 0
    for (const ore of within) drain(battle, ore, Math.min(ore.capacity * share * TICK_SECONDS, ore.reserve))
  }
}
