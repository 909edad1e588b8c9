import { Box3, Vector3, type Ray } from 'three'
import { hex, sameHex, type Hex } from '../../../lib/hex'
import type { GameMap } from '../../../rules/run'
import type { HintArrow } from '../board/hintArrow'
import { groundHit } from '../camera/optics'
import { TOP_DOWN } from '../levels'
import { floorOf, groundDistance, hexUnder, placeOf, type Place } from '../space'

/** Something that stands on a hex and can be clicked. */
export interface Body {
  at: Hex
  height: number
}

const BODY_HALF_WIDTH = 0.42
/** This near its centre a tile wins over whatever stands in front of it, so that no tile is ever out of reach. */
const TILE_CORE = 0.2
/** The keeper as a ball. It gives way to the middle half of any tile behind it. */
const KEEPER = { height: 0.85, radius: 0.5, tileCore: 0.45 }

function distanceTo(ray: Ray, { at, height }: Body): number {
  const { x, y, z } = placeOf(at)
  const low = new Vector3(x - BODY_HALF_WIDTH, y, z - BODY_HALF_WIDTH)
  const high = new Vector3(x + BODY_HALF_WIDTH, y + height, z + BODY_HALF_WIDTH)
  return ray.intersectBox(new Box3(low, high), new Vector3())?.distanceTo(ray.origin) ?? Infinity
}

/** Where a ray meets a tile on `level`, or failing that the uppermost one. */
function landingOf(ray: Ray, tiles: readonly Hex[], level?: number): { tile: Hex; spot: Place } | undefined {
  for (const z of level === undefined ? TOP_DOWN : [level, ...TOP_DOWN]) {
    const spot = groundHit(ray, floorOf(z))
    if (!spot) continue
    const { q, r } = hexUnder(spot)
    const tile = tiles.find((at) => sameHex(at, hex(q, r, z)))
    if (tile) return { tile, spot }
  }
  return undefined
}

/** The hex of the first body or tile that a ray meets; undefined in the sky. A tile on `level` hides all other levels. */
export function pickHex(ray: Ray, tiles: readonly Hex[], bodies: readonly Body[], level?: number): Hex | undefined {
  const landing = landingOf(ray, tiles, level)
  if (landing && groundDistance(landing.spot, placeOf(landing.tile)) < TILE_CORE) return landing.tile

  const onLevel = landing && landing.tile.z === level
  let [picked, nearest] = [landing?.tile, landing ? ray.origin.distanceTo(landing.spot) : Infinity]
  for (const body of bodies) {
    const distance = distanceTo(ray, body)
    if (distance < nearest && (!onLevel || body.at.z === level)) [picked, nearest] = [body.at, distance]
  }
  return picked
}

/** The same, except that a marked hex wins over whatever hides it, and an arrow counts as the hex that it points at. */
export function pickMarkedHex(
  ray: Ray,
  tiles: readonly Hex[],
  bodies: readonly Body[],
  marked: readonly Hex[],
  arrows: readonly HintArrow[],
  level?: number,
): Hex | undefined {
  const seen = pickHex(ray, tiles, bodies, level)
  const rivals = seen && seen.z === level ? marked.filter(({ z }) => z === level) : marked
  return (
    marked.find((at) => seen && sameHex(at, seen)) ??
    pickHex(ray, rivals, []) ??
    arrows.find(({ centre, size }) => ray.distanceToPoint(new Vector3().copy(centre)) < size / 2)?.at ??
    seen
  )
}

/** The hex of a world's rock or water where a ray comes down. */
export function pickObstacle(ray: Ray, { terrain }: GameMap): Hex | undefined {
  const spot = groundHit(ray)
  if (!spot) return undefined
  const { q, r } = hexUnder(spot)
  return terrain?.features.flatMap(({ hexes }) => hexes).find((at) => at.q === q && at.r === r)
}

/** Whether a ray meets the keeper's figure, and neither the middle of another tile nor a tower in front. */
export function picksKeeper(
  ray: Ray,
  at: Hex,
  tiles: readonly Hex[],
  bodies: readonly Body[],
  level?: number,
): boolean {
  const centre = new Vector3().copy(placeOf(at, KEEPER.height))
  if (ray.distanceToPoint(centre) > KEEPER.radius) return false
  if (bodies.some((body) => distanceTo(ray, body) < centre.distanceTo(ray.origin))) return false
  const landing = landingOf(ray, tiles, level)
  return !landing || sameHex(landing.tile, at) || groundDistance(landing.spot, placeOf(landing.tile)) > KEEPER.tileCore
}
