import { ELEMENT_IDS } from '../../content/elements'
import { lifeOf, withLife } from '../cell'
import { FOR, roll } from '../dice'
import { create, remove } from '../particles'
import { COOLEST, FUEL, HOTTEST, LIFETIME, REMAINS, REMAINS_ODDS, TICKS_PER_LIFE } from '../tables'
import { HEAT, MATTER, type World } from '../world'
import { touches } from './touching'

/** Counts down a mortal particle's life, and keeps it as hot as its age says. Fire does not age beside fuel. */
export function age(world: World, at: number, id: number): void {
  const cell = world.cells[at]!
  const ages = world.tick % TICKS_PER_LIFE === 0 && !(id === ELEMENT_IDS.fire && touches(world, at, FUEL))
  const life = ages ? lifeOf(cell) - 1 : lifeOf(cell)
  if (life > 0) {
    world.cells[at] = withLife(cell, life)
    world.heat[at] = COOLEST[id]! + (HOTTEST[id]! - COOLEST[id]!) * Math.min(1, life / LIFETIME[id]!)
    world.stirred |= MATTER | HEAT
  } else if (roll(world, at, FOR.death) < REMAINS_ODDS[id]!) create(world, at, REMAINS[id]!)
  else remove(world, at)
}
