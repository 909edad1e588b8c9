import { Box3, Vector3, type Ray } from 'three'
import { sameHex, type Hex } from '../../../lib/hex'
import type { HintArrow } from '../board/hintArrow'
import { groundHit } from '../camera/optics'
import { groundDistance, hexUnder, placeOf } from '../space'

/** Something that stands on a hex and can be clicked. */
export interface Body {
  at: Hex
  height: number
}

const BODY_HALF_WIDTH = 0.42
/** This near its centre a tile wins over whatever stands in front of it, so that no tile is ever out of reach. */
const TILE_CORE = 0.2

function distanceTo(ray: Ray, { at, height }: Body): number {
  const { x, z } = placeOf(at)
  const low = new Vector3(x - BODY_HALF_WIDTH, 0, z - BODY_HALF_WIDTH)
  const high = new Vector3(x + BODY_HALF_WIDTH, height, z + BODY_HALF_WIDTH)
  return ray.intersectBox(new Box3(low, high), new Vector3())?.distanceTo(ray.origin) ?? Infinity
}

/** The hex of the nearest body that a ray meets, or else of the tile; undefined in the sky. */
export function pickHex(ray: Ray, tiles: readonly Hex[], bodies: readonly Body[]): Hex | undefined {
  const ground = groundHit(ray)
  const under = ground && hexUnder(ground)
  const tile = under && tiles.find((at) => sameHex(at, under))
  if (tile && groundDistance(ground, placeOf(tile)) < TILE_CORE) return tile

  let [picked, nearest] = [tile, Infinity]
  for (const body of bodies) {
    const distance = distanceTo(ray, body)
    if (distance < nearest) [picked, nearest] = [body.at, distance]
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
): Hex | undefined {
  const seen = pickHex(ray, tiles, bodies)
  return (
    marked.find((at) => seen && sameHex(at, seen)) ??
    pickHex(ray, marked, []) ??
    arrows.find(({ centre, size }) => ray.distanceToPoint(new Vector3().copy(centre)) < size / 2)?.at ??
    seen
  )
}
