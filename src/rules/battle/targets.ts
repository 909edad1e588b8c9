import type { Attack } from '../../content/towers'
import { hexDistance, pointDistance, type Point } from '../../lib/hex'
import { cos, sin } from '../../lib/maths'
import type { Battle, Enemy, Fighter } from './battle'
import { ROUNDING, TICK_SECONDS } from './time'

const NOBODY: readonly Enemy[] = []

const isWithin = (fighter: Fighter, enemy: Enemy, range: number): boolean =>
  enemy.state === 'alive' && hexDistance(fighter.tower.at, enemy.at) <= range

function enemiesInRange({ enemies }: Battle, fighter: Fighter): readonly Enemy[] {
  // Most towers have nobody near for most of a wave, and should cost no allocation then.
  let found: Enemy[] | undefined
  for (const enemy of enemies) if (isWithin(fighter, enemy, fighter.spec.range)) (found ??= []).push(enemy)
  return found ?? NOBODY
}

/** Of enemies equally near, the one that came first. */
export function nearest(enemies: readonly Enemy[], to: Point, count: number): readonly Enemy[] {
  if (enemies.length <= 1) return enemies
  const chosen: Enemy[] = []
  while (chosen.length < count) {
    let best: Enemy | undefined
    let shortest = Infinity
    for (const enemy of enemies) {
      const distance = pointDistance(enemy, to)
      if (distance < shortest - ROUNDING && !chosen.includes(enemy)) [best, shortest] = [enemy, distance]
    }
    if (!best) break
    chosen.push(best)
  }
  return chosen
}

/** Where a turning sector points at a tick, which may be fractional, in radians from +x towards +y. */
export const sectorAngle = (turnRate: number, tick: number): number => turnRate * tick * TICK_SECONDS

function inSector(enemies: readonly Enemy[], apex: Point, angle: number, width: number): readonly Enemy[] {
  if (enemies.length === 0) return enemies
  const [towardsX, towardsY, edge] = [cos(angle), sin(angle), cos(width / 2)]
  return enemies.filter(
    (enemy) => (enemy.x - apex.x) * towardsX + (enemy.y - apex.y) * towardsY >= edge * pointDistance(enemy, apex),
  )
}

/** Whom the tower would attack if it fired now. */
export function targetsOf(battle: Battle, fighter: Fighter, { delivery }: Attack): readonly Enemy[] {
  if (
    delivery.type === 'turret' &&
    fighter.target &&
    isWithin(fighter, fighter.target, fighter.spec.range * delivery.hold)
  ) {
    return [fighter.target]
  }
  const inRange = enemiesInRange(battle, fighter)
  switch (delivery.type) {
    case 'projectile':
      return nearest(inRange, fighter, delivery.targets)
    case 'turret':
    case 'laser':
      return nearest(inRange, fighter, 1)
    case 'area':
      return inRange
    case 'sector':
      return inSector(inRange, fighter, sectorAngle(delivery.turnRate, battle.tick), delivery.width)
  }
}
