import { ELEMENT_IDS } from '../content/elements'
import type { Discovery, PhaseChange } from '../content/reactions'
import { ID } from './cell'
import { CERTAIN, FOR, roll } from './dice'
import { canCatch, light } from './matter/burning'
import { transform } from './particles'
import { CONDUCTANCE, ON_COOLING, ON_HEATING, pair, STABLE_DOWN_TO, STABLE_UP_TO, WARMING } from './tables'
import { HEAT, type World } from './world'

/** Neighbours that are no more degrees apart than this exchange nothing, so that a world can settle. */
const EVEN = 0.1

function exchange(world: World, a: number, b: number): void {
  const { cells, heat } = world
  const first = cells[a]! & ID
  const second = cells[b]! & ID
  const flow = (heat[a]! - heat[b]!) * CONDUCTANCE[pair(first, second)]!
  if (flow === 0) return
  heat[a]! -= flow * WARMING[first]!
  heat[b]! += flow * WARMING[second]!
  world.stirred |= HEAT
}

/**
 * Latent heat needs no memory: the excess is soaked up, and buys the change with odds in proportion. Without it, steam
 * would turn back into water the moment that it formed.
 */
function changePhase(world: World, at: number, change: PhaseChange): void {
  const excess = Math.abs(world.heat[at]! - change.at)
  if (excess * CERTAIN > (change.latent ?? 0) * roll(world, at, FOR.phase)) {
    transform(world, at, ELEMENT_IDS[change.to])
    world.found[change.id as Discovery] = true
  } else world.heat[at] = change.at
}

function respond(world: World, at: number, change: PhaseChange | undefined): void {
  world.stirred |= HEAT
  if (change) changePhase(world, at, change)
  else if (canCatch(world, at)) {
    light(world, at)
    world.found.kindling = true
  }
}

/** Each cell evens out with the next in its row and the one below, and then melts, boils, sets or catches fire. */
export function conductHeat(world: World, first: number, end: number): void {
  const { cells, heat, stride, heading } = world
  for (let at = first; at !== end; at += heading) {
    if (Math.abs(heat[at]! - heat[at + heading]!) > EVEN) exchange(world, at, at + heading)
    if (Math.abs(heat[at]! - heat[at + stride]!) > EVEN) exchange(world, at, at + stride)
    const id = cells[at]! & ID
    if (heat[at]! > STABLE_UP_TO[id]!) respond(world, at, ON_HEATING[id])
    else if (heat[at]! < STABLE_DOWN_TO[id]!) respond(world, at, ON_COOLING[id])
  }
}
