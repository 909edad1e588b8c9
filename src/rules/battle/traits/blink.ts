import { TRAITS } from '../../../content/traits'
import type { Battle, Enemy } from '../battle'
import { ticksIn } from '../time'
import { moveTo } from '../walk'

/** Called when an enemy is hit. */
export function blinkIfAble(battle: Battle, enemy: Enemy): void {
  if (!enemy.traits.blink || enemy.state !== 'alive' || enemy.trapped || battle.tick < enemy.blinksAt) return
  battle.events.push({ type: 'blinked', enemy, from: { x: enemy.x, y: enemy.y } })
  enemy.blinksAt = battle.tick + ticksIn(TRAITS.blink.every)
  moveTo(enemy, Math.min(enemy.progress + TRAITS.blink.hexes, enemy.path.length - 1))
  // It does not cross the ground between, so nothing should draw it there.
  enemy.previousX = enemy.x
  enemy.previousY = enemy.y
}
