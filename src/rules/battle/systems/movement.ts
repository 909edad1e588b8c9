import { JADE_STACKS } from '../../../content/attacks'
import { TRAITS } from '../../../content/traits'
import type { Battle, Enemy } from '../battle'
import { creditDelay } from '../support'
import { TICK_SECONDS } from '../time'
import { isRushing } from '../traits/rush'
import { moveTo, progressAfter } from '../walk'
import { puddleUnder } from './puddles'

function speedOf(enemy: Enemy, tick: number): number {
  const { spec, slow, jade, trapped } = enemy
  if (trapped) return 0
  if (isRushing(enemy, tick)) return spec.speed * TRAITS.rush.factor
  const jadeFactor = Math.max(1 - JADE_STACKS.slowPerStack * (jade?.stacks.length ?? 0), JADE_STACKS.slowest)
  return spec.speed * (slow?.factor ?? 1) * jadeFactor
}

function leak(battle: Battle, enemy: Enemy, harm: number): void {
  enemy.state = 'leaked'
  battle.leaks++
  battle.health = Math.max(battle.health - harm, 0)
  battle.events.push({ type: 'leaked', enemy })
}

export function moveEnemies(battle: Battle): void {
  for (const enemy of battle.enemies) {
    enemy.speed = speedOf(enemy, battle.tick) * (puddleUnder(battle, enemy)?.slow ?? 1)
    creditDelay(enemy)
    moveTo(battle, enemy, progressAfter(enemy, TICK_SECONDS))
    if (enemy.harm === undefined) continue
    const end = enemy.path.length - 1
    battle.furthest = Math.max(battle.furthest, enemy.progress / end)
    if (enemy.progress === end) leak(battle, enemy, enemy.harm)
  }
}
