import { TRAITS } from '../../../content/traits'
import type { Battle, Enemy } from '../battle'
import { ticksIn } from '../time'
import { moveTo } from '../walk'

/** Starts the wait for the next blink afresh. */
export function delayBlink({ tick }: Battle, enemy: Enemy): void {
  enemy.blinksAt = tick + ticksIn(TRAITS.blink.every)
}

/** Called when an enemy is hit. */
export function blinkIfAble(battle: Battle, enemy: Enemy): void {
  if (!enemy.traits.blink || enemy.state !== 'alive' || battle.tick < enemy.blinksAt) return
  battle.events.push({ type: 'blinked', enemy, from: { x: enemy.x, y: enemy.y } })
  delayBlink(battle, enemy)
  moveTo(battle, enemy, Math.min(enemy.progress + TRAITS.blink.hexes, enemy.path.length - 1))
  // It does not cross the ground between, so nothing should draw it there.
  enemy.previousX = enemy.x
  enemy.previousY = enemy.y
}
