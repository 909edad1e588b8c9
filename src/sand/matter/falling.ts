import type { Discovery } from '../../content/reactions'
import { EMPTY, HEADS_RIGHT, ID, LIFE, LIFE_SHIFT, lifeOf, POWER, POWER_SHIFT, SHADE_SHIFT, SHADES } from '../cell'
import { CERTAIN, FOR, roll } from '../dice'
import { shift, swap } from '../particles'
import { BEHAVIOUR, FLOWS_INTO, MOVES, pair, PARTS, RULE_NUMBER, RULES, SINKS, STRIDE, STRIDE_ODDS } from '../tables'
import { MATTER, type World } from '../world'

/** A fall gains a cell a tick after this many ticks, and another after as many again. */
const TICKS_TO_GAIN = 32
/** A liquid that has found no way down in this many sideways steps lies still, so that a level surface can sleep. */
const MOST_STEPS = 255
/** A liquid seldom pushes a gas aside, or a current would sweep steam far from where it formed. */
const NUDGE_ODDS = CERTAIN / 8
const { block, liquid } = MOVES

/** Through open air. This is the hottest code, so it counts with conditions instead of branching on them. */
export function plummet(world: World, at: number, cell: number): void {
  const { cells, stride } = world
  const fallen = cell >>> POWER_SHIFT
  // The shade staggers the gain, or a stream would break into stripes.
  const momentum = fallen + ((cell >> SHADE_SHIFT) & (SHADES - 1))
  let to = at + stride
  to += stride & -(+(momentum >= TICKS_TO_GAIN) & +(cells[to + stride] === EMPTY))
  to += stride & -(+(momentum >= 2 * TICKS_TO_GAIN) & +(cells[to + stride] === EMPTY))
  cells[at] = (cell & ~LIFE) + (+(fallen < 2 * TICKS_TO_GAIN) << POWER_SHIFT)
  swap(world, at, to)
}

function sink(world: World, at: number, id: number, odds: number): void {
  const below = at + world.stride
  world.stirred |= MATTER
  if (roll(world, at, FOR.pace) >= odds) return
  const number = RULE_NUMBER[pair(id, world.cells[below]! & ID)]!
  // A reaction that has no product is this very changing of places.
  if (number !== 0 && !RULES[number - 1]!.subjectBecomes) world.found[RULES[number - 1]!.id as Discovery] = true
  world.cells[at]! &= ~LIFE
  swap(world, at, below)
}

const parts = ({ cells }: World, id: number, at: number): number => PARTS[pair(id, cells[at]! & ID)]!
const flows = ({ cells }: World, id: number, at: number): number => FLOWS_INTO[pair(id, cells[at]! & ID)]!

/** Sideways. A liquid keeps its heading until something turns it, and so finds a drop however far off. */
function spread(world: World, at: number, id: number, left: number, right: number): void {
  const { cells, stride } = world
  let cell = cells[at]!
  if (lifeOf(cell) === MOST_STEPS) {
    if ((cells[at - stride]! & ID) !== id) return
    cell = cells[at] = cell & ~LIFE
  }
  world.stirred |= MATTER
  if (roll(world, at, FOR.pace) >= STRIDE_ODDS[id]!) return

  if (left !== right) cell = (cell & ~HEADS_RIGHT) | (right * HEADS_RIGHT)
  const way = cell & HEADS_RIGHT ? 1 : -1
  let to = at + way
  if (!flows(world, id, to) && roll(world, at, FOR.way) >= NUDGE_ODDS) return
  for (let more = STRIDE[id]! - 1; more > 0 && !parts(world, id, to + stride) && flows(world, id, to + way); more--)
    to += way
  cells[at] = cell + (1 << LIFE_SHIFT)
  shift(world, at, to - at, 0)
}

/** Down a slope if there is one. The way past must be open too, so that nothing leaks through a diagonal wall. */
function slide(world: World, at: number, id: number, left: number, right: number): void {
  const below = at + world.stride
  const downLeft = left & parts(world, id, below - 1)
  const downRight = right & parts(world, id, below + 1)
  if (downLeft | downRight) {
    const rightwards = downLeft & downRight ? roll(world, at, FOR.way) & 1 : downRight
    world.cells[at] = (world.cells[at]! & ~(LIFE | HEADS_RIGHT)) | (rightwards * HEADS_RIGHT)
    swap(world, at, below + 2 * rightwards - 1)
  } else if (BEHAVIOUR[id] === liquid) spread(world, at, id, left, right)
}

/** A block, powder or liquid that has something under it: it sinks if that is lighter, or else looks to its sides. */
export function settle(world: World, at: number, cell: number): void {
  const { cells } = world
  const id = cell & ID
  if (cell & POWER) cells[at] = cell & ~POWER
  const odds = SINKS[pair(id, cells[at + world.stride]! & ID)]!
  if (odds !== 0) return sink(world, at, id, odds)
  const left = parts(world, id, at - 1)
  const right = parts(world, id, at + 1)
  if (left | right && BEHAVIOUR[id] !== block) slide(world, at, id, left, right)
}
