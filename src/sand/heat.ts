import { AIR, ELEMENT_IDS } from '../content/elements'
import type { Discovery, PhaseChange } from '../content/reactions'
import { ID } from './cell'
import { CERTAIN, FOR, roll } from './dice'
import { canCatch, light } from './matter/burning'
import { transform } from './particles'
import { AIRING, CONDUCTANCE, ON_COOLING, ON_HEATING, pair, STABLE_DOWN_TO, STABLE_UP_TO, WARMING } from './tables'
import { HEAT, type World } from './world'

/** Neighbours that are no more degrees apart than this exchange nothing, so that a world can settle. */
const EVEN = 0.1
const ROOM = AIR.temperature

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

/** Passes heat to a neighbour from a particle that is at `own` degrees, and returns how much. */
function give(cells: Int32Array, heat: Float32Array, id: number, own: number, other: number): number {
  const theirs = heat[other]!
  if (Math.abs(own - theirs) <= EVEN) return 0
  const otherId = cells[other]! & ID
  const flow = (own - theirs) * CONDUCTANCE[pair(id, otherId)]!
  heat[other] = theirs + flow * WARMING[otherId]!
  return flow
}

/** Each cell evens out with the next in its row, the one below and the room, and then melts, boils, sets or catches fire. */
export function conductHeat(world: World, first: number, end: number): void {
  const { cells, heat, stride, heading } = world
  let stirred = 0
  for (let at = first; at !== end; at += heading) {
    const id = cells[at]! & ID
    let own = heat[at]!
    const along = give(cells, heat, id, own, at + heading)
    own -= along * WARMING[id]!
    const down = give(cells, heat, id, own, at + stride)
    own -= down * WARMING[id]!
    if (along !== 0 || down !== 0) stirred = HEAT
    if (Math.abs(own - ROOM) > EVEN) {
      own -= (own - ROOM) * AIRING[id]!
      stirred = HEAT
    }
    // Rounded as it is stored, since the stored temperature is what decides a change.
    heat[at] = own = Math.fround(own)
    if (own > STABLE_UP_TO[id]!) respond(world, at, ON_HEATING[id])
    else if (own < STABLE_DOWN_TO[id]!) respond(world, at, ON_COOLING[id])
  }
  world.stirred |= stirred
}
