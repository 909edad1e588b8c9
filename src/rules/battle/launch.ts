import { PROJECTILES } from '../../content/attacks'
import { pointDistance, type Point } from '../../lib/hex'
import type { Battle, Enemy, Hit, Projectile } from './battle'
import { pointAlong, progressAfter } from './walk'

const LEAD = { refinements: 5, closeEnoughSeconds: 0.01 }

/** Where a projectile from `from` will meet an enemy that keeps its path and speed. */
export function leadPoint(from: Point, target: Enemy): Point {
  let aim: Point = { x: target.x, y: target.y }
  let seconds = 0
  for (let i = 0; i < LEAD.refinements; i++) {
    const flight = pointDistance(from, aim) / PROJECTILES.speed
    if (Math.abs(flight - seconds) < LEAD.closeEnoughSeconds) break
    seconds = flight
    aim = pointAlong(target.path, progressAfter(target, seconds))
  }
  return aim
}

export function launch(
  battle: Battle,
  { x, y }: Point,
  { by, attack, target, damage, isShard }: Hit & Pick<Projectile, 'isShard'>,
): void {
  const from = { x, y }
  battle.projectiles.push({
    by,
    attack,
    target,
    damage,
    isShard,
    from,
    firedAt: battle.tick,
    x,
    y,
    previousX: x,
    previousY: y,
    aim: leadPoint(from, target),
    aimedForSpeed: target.speed,
  })
}
