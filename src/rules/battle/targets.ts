import type { Attack, Delivery, Priority } from '../../content/attacks'
import { HEX_SPACING, hexDistance, pointDistance, type Point } from '../../lib/hex'
import { cos, sin } from '../../lib/maths'
import { isScreened, isSheltered, type Cover } from '../map/terrain'
import type { Battle, Enemy, Fighter } from './battle'
import { ROUNDING, TICK_SECONDS } from './time'

const NOBODY: readonly Enemy[] = []

function canReach(cover: Cover, fighter: Fighter, attack: Attack, enemy: Enemy, range: number): boolean {
  const distance = hexDistance(fighter.tower.at, enemy.at)
  if (distance > range || enemy.state !== 'alive') return false
  if (isSheltered(cover, fighter.tower.at, enemy.at, attack.underground)) return false
  return distance >= (attack.minRange ?? 0) && !(enemy.traits.flying && attack.againstFlyers === 0)
}

function enemiesInRange({ cover }: Battle, fighter: Fighter, attack: Attack): readonly Enemy[] {
  // Most towers have nobody near for most of a wave, and should cost no allocation then.
  let found: Enemy[] | undefined
  for (const enemy of fighter.nearby)
    if (canReach(cover, fighter, attack, enemy, fighter.spec.range)) (found ??= []).push(enemy)
  return found ?? NOBODY
}

/** The lower, the sooner it is shot at. */
const RANKS: Record<Priority, (enemy: Enemy, from: Point) => number> = {
  nearest: pointDistance,
  first: (enemy) => -enemy.progress,
  strongest: (enemy) => -enemy.health,
  weakest: (enemy) => enemy.health,
}

/** The best few by a priority; of equals, the one that came first. */
export function preferred(enemies: readonly Enemy[], priority: Priority, from: Point, count: number): readonly Enemy[] {
  if (enemies.length <= 1) return enemies
  const rankOf = RANKS[priority]
  const chosen: Enemy[] = []
  while (chosen.length < count) {
    let best: Enemy | undefined
    let lowest = Infinity
    for (const enemy of enemies) {
      const rank = rankOf(enemy, from)
      if (rank >= lowest - ROUNDING || chosen.includes(enemy)) continue
      best = enemy
      lowest = rank
    }
    if (!best) break
    chosen.push(best)
  }
  return chosen
}

/**
 * The most steps between the hexes of two enemies that are some hexes apart as the crow flies. Each may be half a hex
 * from the centre of its own, and a step gains √3 / 2 at the least.
 */
const stepsAcross = (hexes: number): number => Math.floor((hexes + 1) / (Math.sqrt(3) / 2))

/** The living others within some hexes of an enemy, as the crow flies, with no roof or deck between. */
export const othersAround = ({ zones, cover }: Battle, centre: Enemy, hexes: number): Enemy[] =>
  zones
    .around(centre.at, stepsAcross(hexes))
    .filter(
      (enemy) =>
        enemy !== centre &&
        enemy.state === 'alive' &&
        pointDistance(enemy, centre) <= hexes * HEX_SPACING &&
        !isScreened(cover, centre.at, enemy.at),
    )

/** Where a turning sector points at a tick, which may be fractional, in radians from +x towards +y. */
export const sectorAngle = (turnRate: number, tick: number): number => turnRate * tick * TICK_SECONDS

function inSector(enemies: readonly Enemy[], apex: Point, angle: number, width: number): readonly Enemy[] {
  const [towardsX, towardsY, edge] = [cos(angle), sin(angle), cos(width / 2)]
  return enemies.filter(
    (enemy) => (enemy.x - apex.x) * towardsX + (enemy.y - apex.y) * towardsY >= edge * pointDistance(enemy, apex),
  )
}

function alongRay(enemies: readonly Enemy[], from: Point, aim: Enemy, width: number): readonly Enemy[] {
  const [dx, dy] = [aim.x - from.x, aim.y - from.y]
  const reach = width * pointDistance(from, aim)
  const pierced = enemies.filter((enemy) => {
    const [x, y] = [enemy.x - from.x, enemy.y - from.y]
    return enemy !== aim && x * dx + y * dy > 0 && Math.abs(x * dy - y * dx) <= reach
  })
  return [aim, ...pierced]
}

function chainFrom(
  battle: Battle,
  first: Enemy,
  { jumps, reach }: Extract<Delivery, { type: 'chain' }>,
): readonly Enemy[] {
  const chain = [first]
  for (let last: Enemy | undefined = first; last && chain.length <= jumps;) {
    const open: Enemy[] = othersAround(battle, last, reach).filter((enemy) => !chain.includes(enemy))
    last = preferred(open, 'nearest', last, 1)[0]
    if (last) chain.push(last)
  }
  return chain
}

function heldTarget({ cover }: Battle, fighter: Fighter, attack: Attack): Enemy | undefined {
  const { delivery } = attack
  if (!fighter.target || (delivery.type !== 'turret' && delivery.type !== 'focus')) return undefined
  const range = fighter.spec.range * (delivery.type === 'turret' ? delivery.hold : 1)
  return canReach(cover, fighter, attack, fighter.target, range) ? fighter.target : undefined
}

/** Whether `targetsOf` would name anybody, without the choosing. */
export function hasTarget(battle: Battle, fighter: Fighter): boolean {
  const { attack, range } = fighter.spec
  if (!attack) return false
  if (attack.delivery.type === 'sector') return targetsOf(battle, fighter, attack).length > 0
  if (heldTarget(battle, fighter, attack)) return true
  return fighter.nearby.some((enemy) => canReach(battle.cover, fighter, attack, enemy, range))
}

/** Whom the tower would attack if it fired now, the main target first. */
export function targetsOf(battle: Battle, fighter: Fighter, attack: Attack): readonly Enemy[] {
  const held = heldTarget(battle, fighter, attack)
  if (held) return [held]
  const inRange = enemiesInRange(battle, fighter, attack)
  const { delivery } = attack
  if (inRange.length === 0 || delivery.type === 'area') return inRange
  if (delivery.type === 'sector')
    return inSector(inRange, fighter, sectorAngle(delivery.turnRate, battle.tick), delivery.width)

  const chosen = preferred(
    inRange,
    fighter.tower.priority,
    fighter,
    delivery.type === 'projectile' ? delivery.targets : 1,
  )
  if (chosen[0] && delivery.type === 'ray') return alongRay(inRange, fighter, chosen[0], delivery.width)
  if (chosen[0] && delivery.type === 'chain') return chainFrom(battle, chosen[0], delivery)
  return chosen
}
