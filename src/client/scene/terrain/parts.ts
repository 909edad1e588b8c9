import { piece, type Piece } from '../draw/sculpt'
import { column } from '../draw/shapes'
import { PALETTE } from '../palette'
import { atHeight, type Place } from '../space'
import { LACQUER } from './decks'
import { tupleOf } from './masonry'

/** Of a structure with a deck. */
export interface Parts {
  /** What stays solid. */
  frame: Piece[]
  /** What would hide the level beneath. */
  skin: Piece[]
  lanterns: Place[]
}

const STONE = [PALETTE.darkStone, PALETTE.stone] as const

export const pier = (top: Place): Piece[] => [
  piece(column(0.13, 0.11, top.y + 0.4), LACQUER, { at: tupleOf(atHeight(top, -0.5)), glow: 0.3 }),
  piece(column(0.26, 0.19, 0.7), STONE, { at: tupleOf(atHeight(top, -0.5)) }),
]
