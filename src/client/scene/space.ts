import { centreOf, HEX_SIZE, HEX_SPACING, hexAt, type Hex, type Point } from '../../lib/hex'
import { lerp } from '../../lib/maths'
import type { Mover } from '../../rules/battle/battle'

/** A point of the scene. A unit is a hex's centre-to-corner, y is up, and the tiles' tops are at y = 0. */
export interface Place {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** Across a hex, and so between the centres of two neighbours. */
export const HEX_WIDTH = HEX_SPACING / HEX_SIZE

/** Between one level and the next: flyers clear the towers and the lanterns. */
export const LEVEL_HEIGHT = 3.2

/** The height of a level's tiles. A deck clears a tower beneath it. */
export const floorOf = (level: number): number => level * (level > 0 ? 2.6 : 1.8)

export const MIDDLE: Place = { x: 0, y: 0, z: 0 }

export const placeAt = ({ x, y }: Point, height = 0): Place => ({ x: x / HEX_SIZE, y: height, z: y / HEX_SIZE })

/** `height` above the floor of a hex's level. */
export const placeOf = (at: Hex, height = 0): Place => placeAt(centreOf(at), floorOf(at.z) + height)

export const hexUnder = ({ x, z }: Place): Hex => hexAt({ x: x * HEX_SIZE, y: z * HEX_SIZE })

/** Where something is drawn when the present is `between` of the way from one tick to the next. */
export const placeBetweenTicks = ({ previousX, previousY, x, y }: Mover, between: number, height = 0): Place =>
  placeAt({ x: lerp(previousX, x, between), y: lerp(previousY, y, between) }, height)

export const atHeight = ({ x, z }: Place, y: number): Place => ({ x, y, z })

export const placeBetween = (from: Place, to: Place, share: number): Place => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
})

/** Not `Math.hypot`, which is several times slower. */
export const groundDistance = (a: Place, b: Place): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2)

/** The yaw that faces one place from another. Every model faces +z at a yaw of 0. */
export const yawTowards = (from: Place, to: Place): number => Math.atan2(to.x - from.x, to.z - from.z)

export const stepTowards = ({ x, y, z }: Place, yaw: number, distance: number, rise = 0): Place => ({
  x: x + Math.sin(yaw) * distance,
  y: y + rise,
  z: z + Math.cos(yaw) * distance,
})
