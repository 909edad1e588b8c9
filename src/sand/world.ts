import { AIR } from '../content/elements'
import { DISCOVERIES, type Discovery } from '../content/reactions'
import { scramble } from '../lib/hash'
import { EDGE } from './cell'
import { Regions } from './Regions'

/** The systems that sleep apart, as bits of `World.stirred`. */
export const MATTER = 1
export const HEAT = 2
export const CURRENT = 4

/** A sandbox in motion. It is changed in place, and all its memory is taken at the start. */
export interface World {
  readonly width: number
  readonly height: number
  /** From a cell to the one below it. The arrays have a ring of edge cells around the picture. */
  readonly stride: number
  /** From a cell to those that touch it: above, left, right and below. */
  readonly sides: Int32Array
  readonly seed: number
  /** Ticks finished so far. */
  tick: number
  /** The seed and the tick, mixed for the dice. */
  salt: number
  /** See `cell.ts`. */
  readonly cells: Int32Array
  /** In °C. */
  readonly heat: Float32Array
  /** See `current.ts`. */
  readonly charge: Uint16Array
  readonly regions: { readonly matter: Regions; readonly heat: Regions; readonly current: Regions }
  /** The systems that have work near the cells being visited. Whatever changes a cell, or might, sets its bits. */
  stirred: number
  /** Which way along its row the sweep is going: 1 or −1. */
  heading: number
  /** What has happened here at least once. */
  readonly found: Record<Discovery, boolean>
}

export const SIDES = 4
export const ABOVE = 0

export const saltOf = (seed: number, tick: number): number => scramble(scramble(seed) + tick) >>> 2

/** `y` runs downwards. */
export const indexOf = ({ stride }: World, x: number, y: number): number => (y + 1) * stride + x + 1

export const contains = ({ width, height }: World, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height

export function createWorld(width: number, height: number, seed = 0, tick = 0): World {
  const stride = width + 2
  const size = stride * (height + 2)
  const regions = (): Regions => new Regions(width, height)
  const world: World = {
    width,
    height,
    stride,
    sides: Int32Array.of(-stride, -1, 1, stride),
    seed,
    tick,
    salt: saltOf(seed, tick),
    cells: new Int32Array(size).fill(EDGE),
    heat: new Float32Array(size).fill(AIR.temperature),
    charge: new Uint16Array(size),
    regions: { matter: regions(), heat: regions(), current: regions() },
    stirred: 0,
    heading: 1,
    found: Object.fromEntries(DISCOVERIES.map((id) => [id, false])) as World['found'],
  }
  for (let y = 0; y < height; y++) world.cells.fill(0, indexOf(world, 0, y), indexOf(world, width, y))
  return world
}

export const discoveriesOf = ({ found }: World): Discovery[] => DISCOVERIES.filter((id) => found[id])
