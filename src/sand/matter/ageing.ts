import { ELEMENT_IDS } from '../../content/elements'
import { ID, lifeOf, withLife } from '../cell'
import { FOR, roll } from '../dice'
import { create, remove } from '../particles'
import { BURN_OUT_ODDS, COOLEST, HOTTEST, LIFETIME, REMAINS, REMAINS_ODDS, TICKS_PER_LIFE } from '../tables'
import { HEAT, MATTER, SIDES, type World } from '../world'

function touchesFuel({ cells, sides }: World, at: number): boolean {
  for (let side = 0; side < SIDES; side++) if (BURN_OUT_ODDS[cells[at + sides[side]!]! & ID] !== 0) return true
  return false
}

/** Counts down a mortal particle's life, and keeps it as hot as its age says. Fire does not age beside fuel. */
export function age(world: World, at: number, id: number): void {
  const cell = world.cells[at]!
  const ages = world.tick % TICKS_PER_LIFE === 0 && !(id === ELEMENT_IDS.fire && touchesFuel(world, at))
  const life = ages ? lifeOf(cell) - 1 : lifeOf(cell)
  if (life > 0) {
    world.cells[at] = withLife(cell, life)
    world.heat[at] = COOLEST[id]! + (HOTTEST[id]! - COOLEST[id]!) * Math.min(1, life / LIFETIME[id]!)
    world.stirred |= MATTER | HEAT
  } else if (roll(world, at, FOR.death) < REMAINS_ODDS[id]!) create(world, at, REMAINS[id]!)
  else remove(world, at)
}
