import { Vector3, type Ray } from 'three'
import type { Place } from '../space'

/** An enemy as a ball. */
export interface Quarry {
  id: number
  centre: Place
  radius: number
}

/** The id of the enemy that a ray passes most squarely through. */
export function pickEnemy(ray: Ray, enemies: readonly Quarry[]): number | undefined {
  let picked: number | undefined
  let least = 1
  for (const { id, centre, radius } of enemies) {
    const miss = ray.distanceToPoint(new Vector3().copy(centre)) / radius
    if (miss < least) [picked, least] = [id, miss]
  }
  return picked
}
