import { LEVELS } from '../../content/worlds'
import { hex, hexesWithin, hexKey, type Hex } from '../../lib/hex'
import { clamp, lerp } from '../../lib/maths'
import { required } from '../../lib/required'
import { isTile } from '../../rules/map/grid'
import { isUnderground, type Cover } from '../../rules/map/terrain'
import type { GameMap } from '../../rules/run'
import { floorOf, hexUnder, placeOf, type Place } from './space'

export const TOP_DOWN = [LEVELS.high, LEVELS.ground, LEVELS.under]

/** How bright things are on the underground floor. */
const GLOOM = 0.78

/** The height of the floor this many hexes along a path. */
export function floorAlong(path: readonly Hex[], progress: number): number {
  const step = clamp(Math.floor(progress), 0, path.length - 1)
  const behind = required(path[step], 'step of a path')
  return lerp(floorOf(behind.z), floorOf((path[step + 1] ?? behind).z), clamp(progress - step, 0, 1))
}

/** The height of the first floor at or beneath a place, which is where its shadow falls. */
export function floorBeneath(map: GameMap, place: Place): number {
  if (!map.terrain || place.y === 0) return 0
  const { q, r } = hexUnder(place)
  const level = TOP_DOWN.find((z) => floorOf(z) <= place.y && isTile(map, hex(q, r, z)))
  return level === undefined ? Math.min(place.y, 0) : floorOf(level)
}

/** The centres of the underground tiles. */
export const dugOf = ({ tiles }: GameMap): Place[] => tiles.filter(isUnderground).map((at) => placeOf(at))

/** Whether a floor may turn see-through at a place: it is high, or it is the ground over something `dug`. */
export function isOnCover(dug: readonly Place[], at: Place, floor: number): boolean {
  if (floor === 0) for (const { x, z } of dug) if ((x - at.x) ** 2 + (z - at.z) ** 2 < 1) return true
  return floor > 0
}

/** Whether a deck is over a hex or next to it, and so may hide what stands there. */
export const isOverhung = (cover: Cover, at: Hex): boolean =>
  cover.size > 0 && hexesWithin(at, 1).some(({ q, r }) => cover.has(hexKey(hex(q, r, at.z))))

/** The same for a ridge, which stands over a tunnel. Only a dug tile covers the depth below the lowest level. */
export const isByRidge = (cover: Cover, at: Hex): boolean =>
  at.z === LEVELS.ground && isOverhung(cover, { ...at, z: LEVELS.under - 1 })

/** The brightness of a figure whose feet are at a height. */
export const lightAt = (height: number): number => lerp(1, GLOOM, clamp(height / floorOf(LEVELS.under), 0, 1))
