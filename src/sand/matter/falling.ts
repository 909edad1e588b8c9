import type { Discovery } from '../../content/reactions'
import { EMPTY, HEADS_RIGHT, ID, LIFE, LIFE_SHIFT, lifeOf, POWER, powerOf, shadeOf, withPower } from '../cell'
import { FOR, roll } from '../dice'
import { shift, swap } from '../particles'
import { pair, PARTS, RULE_NUMBER, RULES, SINKS, STRIDE, STRIDE_ODDS } from '../tables'
import { MATTER, type World } from '../world'

/** A fall gains a cell a tick every 32 ticks, up to three. */
const GAIN_SHIFT = 5
const LONGEST_FALL = 2 << GAIN_SHIFT
/** A liquid that has found no way down in this many sideways steps lies still, so that a level surface can sleep. */
const MOST_STEPS = 255

function sink(world: World, at: number, id: number, odds: number): boolean {
  const below = at + world.stride
  world.stirred |= MATTER
  if (roll(world, at, FOR.pace) >= odds) return true
  const number = RULE_NUMBER[pair(id, world.cells[below]! & ID)]!
  // A reaction that has no product is this very changing of places.
  if (number !== 0 && !RULES[number - 1]!.subjectBecomes) world.found[RULES[number - 1]!.id as Discovery] = true
  world.cells[at]! &= ~(LIFE | POWER)
  swap(world, at, below)
  return true
}

/** Straight down, through air or anything lighter that gives way. False if the particle is held up. */
export function fall(world: World, at: number, id: number): boolean {
  const { cells, stride } = world
  const cell = cells[at]!
  let to = at + stride
  if (cells[to] !== EMPTY) {
    const odds = SINKS[pair(id, cells[to]! & ID)]!
    if (odds !== 0) return sink(world, at, id, odds)
    if (cell & POWER) cells[at] = cell & ~POWER
    return false
  }
  const fallen = powerOf(cell)
  // The shade staggers the gain, or a stream would break into stripes.
  for (let more = (fallen + shadeOf(cell)) >> GAIN_SHIFT; more > 0 && cells[to + stride] === EMPTY; more--) to += stride
  cells[at] = withPower(cell & ~LIFE, fallen < LONGEST_FALL ? fallen + 1 : LONGEST_FALL)
  swap(world, at, to)
  return true
}

const parts = ({ cells }: World, id: number, at: number): boolean => PARTS[pair(id, cells[at]! & ID)] !== 0

/** Down a slope. The way past must be open too, so that nothing leaks through a diagonal wall. */
export function slide(world: World, at: number, id: number): boolean {
  const below = at + world.stride
  const left = parts(world, id, at - 1) && parts(world, id, below - 1)
  const right = parts(world, id, at + 1) && parts(world, id, below + 1)
  if (!left && !right) return false
  const rightwards = left && right ? (roll(world, at, FOR.way) & 1) === 1 : right
  world.cells[at] = (world.cells[at]! & ~(LIFE | HEADS_RIGHT)) | (rightwards ? HEADS_RIGHT : 0)
  swap(world, at, rightwards ? below + 1 : below - 1)
  return true
}

/** Sideways. A liquid keeps its heading until something turns it, and so finds a drop however far off. */
export function spread(world: World, at: number, id: number): void {
  const { cells, stride } = world
  let cell = cells[at]!
  if (lifeOf(cell) === MOST_STEPS) {
    if ((cells[at - stride]! & ID) !== id) return
    cell = cells[at] = cell & ~LIFE
  }
  let way = cell & HEADS_RIGHT ? 1 : -1
  if (!parts(world, id, at + way)) {
    way = -way
    if (!parts(world, id, at + way)) return
    cell ^= HEADS_RIGHT
  }
  world.stirred |= MATTER
  if (roll(world, at, FOR.pace) >= STRIDE_ODDS[id]!) return

  let to = at + way
  for (let more = STRIDE[id]! - 1; more > 0 && !parts(world, id, to + stride) && parts(world, id, to + way); more--)
    to += way
  cells[at] = cell + (1 << LIFE_SHIFT)
  shift(world, at, to - at, 0)
}
