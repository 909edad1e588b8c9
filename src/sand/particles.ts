import { AIR, ELEMENT_IDS, VOLTAGE } from '../content/elements'
import { AHEAD, EMPTY, HEADS_RIGHT, SHADE_SHIFT, SHADES, withLife, withPower } from './cell'
import { CERTAIN, FOR, roll } from './dice'
import { BEHAVIOUR, COOLEST, HOTTEST, LIFETIME, MOVES } from './tables'
import { HEAT, MATTER, type World } from './world'

/** A life is this share longer or shorter than its element's, at most. */
const LIFE_SPREAD = 0.2
const LOOKS = ((SHADES - 1) << SHADE_SHIFT) | HEADS_RIGHT

/** Puts a new particle in a cell, and leaves the cell's temperature as it is. */
export function transform(world: World, at: number, id: number): void {
  const luck = roll(world, at, FOR.birth)
  const vigour = 1 + LIFE_SPREAD * ((2 * roll(world, at, FOR.vigour)) / CERTAIN - 1)
  const cell = withLife(id | (luck & LOOKS), Math.round(LIFETIME[id]! * vigour))
  const power = id === ELEMENT_IDS.electricity ? VOLTAGE.usual / VOLTAGE.step : luck & 0xff
  world.cells[at] = BEHAVIOUR[id] === MOVES.dart ? withPower(cell, power) : cell
  world.stirred |= MATTER | HEAT
}

/** Puts a new particle in a cell, at its element's own temperature. */
export function create(world: World, at: number, id: number): void {
  const coolest = COOLEST[id]!
  transform(world, at, id)
  world.heat[at] = coolest + ((HOTTEST[id]! - coolest) * roll(world, at, FOR.heat)) / CERTAIN
}

export function remove(world: World, at: number): void {
  world.cells[at] = EMPTY
  world.heat[at] = AIR.temperature
  world.stirred |= MATTER | HEAT
}

/** Two cells change places, each with its heat. */
export function swap(world: World, from: number, to: number): void {
  const { cells, heat } = world
  const moved = cells[from]!
  cells[from] = cells[to]!
  cells[to] = moved
  world.stirred |= MATTER
  const warmth = heat[from]!
  if (warmth === heat[to]) return
  heat[from] = heat[to]!
  heat[to] = warmth
  world.stirred |= HEAT
}

/** A swap by `dx` and `dy`, for moves that may outrun the sweep. */
export function shift(world: World, from: number, dx: number, dy: number): void {
  if (dy < 0 || (dy === 0 && dx * world.heading > 0)) world.cells[from]! |= AHEAD
  swap(world, from, from + dy * world.stride + dx)
}
