import { AHEAD, ALIGHT, EMPTY, ID } from '../cell'
import { ACTIVE, BEHAVIOUR, FALLS, LIFETIME, MOVES, ONLY_FALLS } from '../tables'
import { MATTER, type World } from '../world'
import { age } from './ageing'
import { burn } from './burning'
import { copy, swallow } from './devices'
import { dart, drift } from './drifting'
import { plummet, settle } from './falling'
import { react } from './reacting'

const { gas, dart: darting, copies, swallows } = MOVES

/** Whatever a particle does beyond falling. True if it is still there and has weight. */
function act(world: World, at: number, id: number): boolean {
  const { cells } = world
  if (cells[at]! & AHEAD) {
    cells[at]! ^= AHEAD
    world.stirred |= MATTER
    return false
  }
  if (ACTIVE[id] !== 0 || cells[at]! & ALIGHT) {
    react(world, at)
    if (cells[at]! & ALIGHT) burn(world, at)
    else if (LIFETIME[id] !== 0 && (cells[at]! & ID) === id) age(world, at, id)
    if ((cells[at]! & ID) !== id) return false
  }
  const behaviour = BEHAVIOUR[id]
  if (behaviour === gas) drift(world, at, id)
  else if (behaviour === darting) dart(world, at, id)
  else if (behaviour === copies) copy(world, at)
  else if (behaviour === swallows) swallow(world, at)
  return FALLS[id] !== 0
}

/** Each particle reacts and ages, and then moves in its element's way. */
export function moveMatter(world: World, first: number, end: number): void {
  const { cells, stride, heading } = world
  for (let at = first; at !== end; at += heading) {
    let cell = cells[at]!
    if (cell === EMPTY) continue
    if (ONLY_FALLS[cell & ID] === 0 || cell & (AHEAD | ALIGHT)) {
      if (!act(world, at, cell & ID)) continue
      cell = cells[at]!
    }
    if (cells[at + stride] === EMPTY) plummet(world, at, cell)
    else settle(world, at, cell)
  }
}
