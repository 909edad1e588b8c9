import type { Ray } from 'three'
import { hasTunnels } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { groundHit } from '../camera/optics'
import { POND_RADIUS, TURF_LEVEL } from '../island/gardenModels'
import { planRim } from '../island/planRim'
import { groundDistance, placeOf } from '../space'

/** Whether a ray comes down in the pond on the rim. An island with tunnels has mountains there instead. */
export function picksPond(ray: Ray, map: GameMap): boolean {
  const spot = groundHit(ray, TURF_LEVEL)
  if (!spot || hasTunnels(map)) return false
  return groundDistance(spot, placeOf(planRim(map).pond)) < POND_RADIUS
}
