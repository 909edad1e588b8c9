import { RARITIES, SPECIES, type Family, type Fish } from '../../../../content/fish'
import { clamp, lerp } from '../../../../lib/maths'
import { sizeOf } from '../../../../rules/fishing/fish'

/** In pixels, as is a `Point`. */
export interface Water {
  width: number
  height: number
}

export interface Point {
  x: number
  y: number
}

export interface Swimmer {
  family: Family
  /** In the tank's `scaleOf`, as are its speeds. */
  length: number
  /** From 0 to 1 across and down the room that the walls leave it, so that it is within a tank of any size. */
  x: number
  y: number
  /** Where it means to go: left or right, how deep and how fast, and for how many seconds more. */
  heading: -1 | 1
  depth: number
  pace: number
  spell: number
  /** Follows `heading`, through 0 in a turn. */
  facing: number
  speed: number
  sinking: number
  /** Of its weaving, in radians. */
  phase: number
}

const SMALLEST_TARGET = 44
const GRAMS = 1000
const HEAVIEST_GRAMS = 90_000

/** Pixels to a unit of length. It grows slower than the tank, so that a large tank is roomy as well. */
export const scaleOf = ({ width, height }: Water): number => 3.6 * (width * height) ** 0.4

/** By the logarithm of the weight: a ray is ten thousand medakas. */
export function lengthOf(fish: Fish): number {
  const bulk = clamp(Math.log(fish.w * GRAMS) / Math.log(HEAVIEST_GRAMS), 0, 1)
  const rank = RARITIES.indexOf(SPECIES[fish.id].rarity)
  return lerp(0.105, 0.25, bulk * bulk) * (1 + 0.08 * rank) * (1 + 0.15 * sizeOf(fish))
}

/** The fish's button: its portrait, or more where that is too small to tap. */
export function boxOf({ length }: Swimmer, water: Water): Water {
  const pixels = length * scaleOf(water)
  return { width: Math.max(pixels, SMALLEST_TARGET), height: Math.max(pixels / 2, SMALLEST_TARGET) }
}

export function roomOf(swimmer: Swimmer, water: Water): Water {
  const box = boxOf(swimmer, water)
  return { width: Math.max(1, water.width - box.width), height: Math.max(1, water.height - box.height) }
}

export function centreOf(swimmer: Swimmer, water: Water): Point {
  const room = roomOf(swimmer, water)
  return { x: water.width / 2 + (swimmer.x - 0.5) * room.width, y: water.height / 2 + (swimmer.y - 0.5) * room.height }
}

/** How far apart two fish are: under 1, their portraits overlap. */
export function gapBetween(a: Swimmer, b: Swimmer, water: Water): number {
  const [from, to] = [centreOf(a, water), centreOf(b, water)]
  return Math.hypot(to.x - from.x, 2 * (to.y - from.y)) / (((a.length + b.length) / 2) * scaleOf(water))
}

/** Pixels from a point to the fish's button. */
export function distanceTo(point: Point, swimmer: Swimmer, water: Water): number {
  const [centre, box] = [centreOf(swimmer, water), boxOf(swimmer, water)]
  return Math.hypot(
    Math.max(0, Math.abs(point.x - centre.x) - box.width / 2),
    Math.max(0, Math.abs(point.y - centre.y) - box.height / 2),
  )
}
