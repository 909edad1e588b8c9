import { ELEMENT_IDS } from '../../content/elements'
import { EDGE, EMPTY, ID, lifeOf, powerOf, withLife, withPower } from '../cell'
import { CERTAIN, FOR, roll } from '../dice'
import { create, remove } from '../particles'
import { oddsWithin, VOLLEY_EVERY, VOLLEY_LASTS } from '../tables'
import { MATTER, SIDES, type World } from '../world'

const { clone: CLONE, void: VOID, electricity: ELECTRICITY } = ELEMENT_IDS
const COPY_ODDS = oddsWithin(0.15)

/** Sets what a Clone copies. `power` is electricity's voltage, or a volley's place in the round. */
export function teach(world: World, at: number, id: number, power: number): void {
  world.cells[at] = withPower(withLife(world.cells[at]!, id), power)
  world.stirred |= MATTER
}

function learn(world: World, at: number): void {
  for (let side = 0; side < SIDES; side++) {
    const other = world.cells[at + world.sides[side]!]!
    const id = (other & ID) === CLONE ? lifeOf(other) : other & ID
    if (id !== EMPTY && id !== EDGE && id !== VOID) return teach(world, at, id, powerOf(other))
  }
}

function oddsOfCopy({ tick }: World, id: number, power: number): number {
  const every = VOLLEY_EVERY[id]!
  if (every === 0) return COPY_ODDS
  return (tick + power) % every < VOLLEY_LASTS[id]! ? CERTAIN : 0
}

/** A Clone learns the first thing that touches it, or what a Clone beside it knows, and copies that into free cells. */
export function copy(world: World, at: number): void {
  const { cells, sides } = world
  const id = lifeOf(cells[at]!)
  if (id === EMPTY) return learn(world, at)
  const power = powerOf(cells[at]!)
  for (let side = 0; side < SIDES; side++) {
    const next = at + sides[side]!
    if (cells[next] !== EMPTY) continue
    world.stirred |= MATTER
    if (roll(world, at, FOR.emission + side) >= oddsOfCopy(world, id, power)) continue
    create(world, next, id)
    if (id === ELECTRICITY) cells[next] = withPower(cells[next], power)
    world.found.cloning = true
  }
}

export function swallow(world: World, at: number): void {
  for (let side = 0; side < SIDES; side++) {
    const next = at + world.sides[side]!
    const id = world.cells[next]! & ID
    if (id === EMPTY || id === EDGE || id === VOID) continue
    remove(world, next)
    world.found.swallowing = true
  }
}
