import { centreOf, HEX_SPACING, type Hex, type Point } from '../../lib/hex'
import { lerp } from '../../lib/maths'
import { required } from '../../lib/required'
import type { Battle, Enemy } from './battle'

/** The point this many hexes along a path. */
export function pointAlong(path: readonly Hex[], progress: number): Point {
  const step = Math.floor(progress)
  const behind = required(path[step], 'step of a path')
  const from = centreOf(behind)
  const to = centreOf(path[step + 1] ?? behind)
  return { x: lerp(from.x, to.x, progress - step), y: lerp(from.y, to.y, progress - step) }
}

/** How far along its path an enemy will be after some time at its present speed. */
export const progressAfter = ({ path, progress, speed }: Enemy, seconds: number): number =>
  Math.min(progress + (speed * seconds) / HEX_SPACING, path.length - 1)

export function moveTo({ zones }: Battle, enemy: Enemy, progress: number): void {
  const from = enemy.at
  const { x, y } = pointAlong(enemy.path, progress)
  enemy.progress = progress
  enemy.at = required(enemy.path[Math.round(progress)], 'step of a path')
  enemy.previousX = enemy.x
  enemy.previousY = enemy.y
  enemy.x = x
  enemy.y = y
  if (enemy.at !== from) zones.moved(enemy, from)
}
