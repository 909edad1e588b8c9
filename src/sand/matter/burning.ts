import { ELEMENT_IDS } from '../../content/elements'
import { ALIGHT, EMPTY, ID, lifeOf, withLife } from '../cell'
import { FOR, roll } from '../dice'
import { create } from '../particles'
import { BURN_OUT_ODDS, FEEDS_FIRE, oddsWithin } from '../tables'
import { HEAT, MATTER, SIDES, type World } from '../world'
import { touches } from './touching'

/** In °C. */
const EMBER = { alight: 600, doused: 60 }
const FLAME_ODDS = oddsWithin(0.1)
/** The flames that an ember throws off have this share of a whole fire's life, so that they lick rather than fly. */
const FLAME_LIFE = 0.35

const isFed = (world: World, at: number): boolean => touches(world, at, FEEDS_FIRE)

export const isAlight = ({ cells }: World, at: number): boolean => (cells[at]! & ALIGHT) !== 0

/** Fuel burns only at its surface, which is why water can put it out. */
export const canCatch = (world: World, at: number): boolean => !isAlight(world, at) && isFed(world, at)

export function light(world: World, at: number): void {
  world.cells[at]! |= ALIGHT
  world.stirred |= MATTER
}

export function douse(world: World, at: number): void {
  world.cells[at]! &= ~ALIGHT
  world.heat[at] = EMBER.doused
  world.stirred |= MATTER | HEAT
}

/** An ember stays hot and throws flames into the air around it, until it is smothered or turns to fire itself. */
export function burn(world: World, at: number): void {
  const { cells, heat, sides } = world
  world.stirred |= MATTER | HEAT
  if (!isFed(world, at)) cells[at]! &= ~ALIGHT
  else if (roll(world, at, FOR.burning) < BURN_OUT_ODDS[cells[at]! & ID]!) create(world, at, ELEMENT_IDS.fire)
  else {
    if (heat[at]! < EMBER.alight) heat[at] = EMBER.alight
    for (let side = 0; side < SIDES; side++) {
      const next = at + sides[side]!
      if (cells[next] !== EMPTY || roll(world, at, FOR.emission + side) >= FLAME_ODDS) continue
      create(world, next, ELEMENT_IDS.fire)
      cells[next] = withLife(cells[next], Math.ceil(lifeOf(cells[next]) * FLAME_LIFE))
    }
  }
}
