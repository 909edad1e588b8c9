import type { Battle } from './battle'
import { admitEnemies, clearFallen } from './systems/arrivals'
import { fireTowers, trackTargets } from './systems/attacks'
import { payForAuras } from './systems/auras'
import { pulseHazards } from './systems/hazards'
import { moveEnemies } from './systems/movement'
import { moveProjectiles } from './systems/projectiles'
import { soakEnemies } from './systems/puddles'
import { tickStatuses } from './systems/statuses'
import { disarmTowers, lendArmour, regenerate, stealOre } from './systems/traits'

/** One tick, in order. */
const SYSTEMS: readonly ((battle: Battle) => void)[] = [
  admitEnemies,
  moveEnemies,
  regenerate,
  lendArmour,
  disarmTowers,
  stealOre,
  tickStatuses,
  pulseHazards,
  soakEnemies,
  moveProjectiles,
  trackTargets,
  payForAuras,
  fireTowers,
  clearFallen,
]

export function stepBattle(battle: Battle): void {
  battle.events = []
  for (const system of SYSTEMS) system(battle)
  battle.tick++
}

export const isOver = ({ health, waiting, enemies }: Battle): boolean =>
  health <= 0 || (waiting.length === 0 && enemies.length === 0)

/** Steps until the battle is over or has reached a tick. */
export function runBattle(battle: Battle, untilTick = Infinity): Battle {
  while (battle.tick < untilTick && !isOver(battle)) stepBattle(battle)
  return battle
}
