import { AHEAD, ALIGHT, EMPTY, ID } from '../cell'
import { ACTIVE, BEHAVIOUR, LIFETIME, MOVES } from '../tables'
import { MATTER, type World } from '../world'
import { age } from './ageing'
import { burn } from './burning'
import { copy, swallow } from './devices'
import { dart, drift } from './drifting'
import { fall, slide, spread } from './falling'
import { react } from './reacting'

const { block, powder, liquid, gas, dart: darting, copies, swallows } = MOVES

/** Whether the particle is still there afterwards. */
function act(world: World, at: number, id: number): boolean {
  react(world, at)
  if (world.cells[at]! & ALIGHT) burn(world, at)
  else if (LIFETIME[id] !== 0 && (world.cells[at]! & ID) === id) age(world, at, id)
  return (world.cells[at]! & ID) === id
}

/** Each particle reacts and ages, and then moves in its element's way. */
export function moveMatter(world: World, first: number, end: number): void {
  const { cells, heading } = world
  for (let at = first; at !== end; at += heading) {
    const cell = cells[at]!
    if (cell === EMPTY) continue
    if (cell & AHEAD) {
      cells[at] = cell ^ AHEAD
      world.stirred |= MATTER
      continue
    }
    const id = cell & ID
    if ((ACTIVE[id]! | (cell & ALIGHT)) !== 0 && !act(world, at, id)) continue

    const behaviour = BEHAVIOUR[id]
    if (behaviour === powder || behaviour === liquid || behaviour === block) {
      if (fall(world, at, id) || behaviour === block || slide(world, at, id)) continue
      if (behaviour === liquid) spread(world, at, id)
    } else if (behaviour === gas) drift(world, at, id)
    else if (behaviour === darting) dart(world, at, id)
    else if (behaviour === copies) copy(world, at)
    else if (behaviour === swallows) swallow(world, at)
  }
}
