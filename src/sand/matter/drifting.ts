import { ELEMENT_IDS } from '../../content/elements'
import { cos, FULL_TURN, sin } from '../../lib/maths'
import { ID, powerOf, withPower } from '../cell'
import { CERTAIN, FOR, roll } from '../dice'
import { shift } from '../particles'
import { AIRY, pair, RISES, STRIDE, STRIDE_ODDS } from '../tables'
import { MATTER, type World } from '../world'

const isOpen = ({ cells }: World, at: number): boolean => AIRY[cells[at]! & ID] !== 0
const rises = ({ cells }: World, id: number, at: number): boolean => RISES[pair(id, cells[at]! & ID)] !== 0

/** A gas wavers upwards through air and heavier gases, and along whatever stops it. */
export function drift(world: World, at: number, id: number): void {
  world.stirred |= MATTER
  if (roll(world, at, FOR.pace) >= STRIDE_ODDS[id]!) return
  const luck = roll(world, at, FOR.way)
  const side = luck & 1 ? 1 : -1
  const above = at - world.stride
  if (luck & 2 && isOpen(world, at + side) && rises(world, id, above + side)) shift(world, at, side, -1)
  else if (rises(world, id, above)) shift(world, at, 0, -1)
  else if (rises(world, id, at + side)) shift(world, at, side, 0)
}

export const BEARINGS = 256
const component = (part: (angle: number) => number): Int32Array =>
  Int32Array.from({ length: BEARINGS }, (_, bearing) => Math.round(CERTAIN * part((FULL_TURN * bearing) / BEARINGS)))
const ACROSS = component(cos)
const DOWN = component(sin)

/** A part of a cell, rounded to a whole one by chance. */
const rounded = (part: number, luck: number): number => (luck < Math.abs(part) ? Math.sign(part) : 0)

/** A spark flies along its bearing and glances off what it hits. Electricity, whose byte is its voltage, zigzags. */
export function dart(world: World, at: number, id: number): void {
  const { cells, stride } = world
  const zigzags = id === ELEMENT_IDS.electricity
  const bearing = zigzags ? roll(world, at, FOR.way) % BEARINGS : powerOf(cells[at]!)
  world.stirred |= MATTER
  let dx = 0
  let dy = 0
  for (let leg = 0; leg < STRIDE[id]!; leg++) {
    const here = at + dy * stride + dx
    if (roll(world, here, FOR.pace) >= STRIDE_ODDS[id]!) continue
    const across = rounded(ACROSS[bearing]!, roll(world, here, FOR.emission))
    const down = rounded(DOWN[bearing]!, roll(world, here, FOR.emission + 1))
    if (!isOpen(world, here + across) || !isOpen(world, here + across + down * stride)) {
      if (!zigzags) cells[at] = withPower(cells[at]!, roll(world, at, FOR.way) % BEARINGS)
      break
    }
    dx += across
    dy += down
  }
  shift(world, at, dx, dy)
}
