import type { Attack } from '../../../content/attacks'
import { required } from '../../../lib/required'
import { TOWER_COLOURS } from '../../ui/colours'
import { PALETTE } from '../palette'

const EFFECT_COLOURS = {
  slow: PALETTE.slow,
  poison: PALETTE.poison,
  jade: PALETTE.jade,
  trap: TOWER_COLOURS.AMBER,
  expose: TOWER_COLOURS.BELL,
  blast: TOWER_COLOURS.FIREWORKS,
}

/** By what the shot does: its effect if it has one, or else its type of damage. */
export const shotColour = ({ damageType, effect }: Attack): string =>
  effect === undefined || effect.type === 'burst' ? PALETTE[damageType] : EFFECT_COLOURS[effect.type]

/** Those of the paper wishes. */
export const FESTIVAL_COLOURS = ['#ff7fb5', '#ffd24a', PALETTE.newRoute, '#d08cff', PALETTE.allowed]

export const festivalColour = (index: number): string => required(FESTIVAL_COLOURS[index % FESTIVAL_COLOURS.length])
