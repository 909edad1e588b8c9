import { ENEMIES } from '../../../content/enemies'
import { JADE_STACKS } from '../../../content/towers'
import { required } from '../../../lib/required'
import type { Battle, Enemy } from '../battle'
import { TICK_SECONDS } from '../time'
import { pointAlong, progressAfter } from '../walk'

function speedOf({ kind, slow, jade }: Enemy): number {
  const jadeFactor = Math.max(1 - JADE_STACKS.slowPerStack * (jade?.stacks.length ?? 0), JADE_STACKS.slowest)
  return ENEMIES[kind].speed * (slow?.factor ?? 1) * jadeFactor
}

function leak(battle: Battle, enemy: Enemy, harm: number): void {
  enemy.state = 'leaked'
  battle.leaks++
  battle.health = Math.max(battle.health - harm, 0)
  battle.events.push({ type: 'leaked', enemy })
}

export function moveEnemies(battle: Battle): void {
  for (const enemy of battle.enemies) {
    enemy.speed = speedOf(enemy)
    enemy.progress = progressAfter(enemy, TICK_SECONDS)
    enemy.at = required(enemy.path[Math.round(enemy.progress)], 'step of a path')
    const { x, y } = pointAlong(enemy.path, enemy.progress)
    enemy.previousX = enemy.x
    enemy.previousY = enemy.y
    enemy.x = x
    enemy.y = y
    if (enemy.harm !== undefined && enemy.progress === enemy.path.length - 1) leak(battle, enemy, enemy.harm)
  }
}
