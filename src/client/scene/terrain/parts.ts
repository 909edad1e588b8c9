import type { Bulk } from '../camera/hides'
import { piece, type Piece } from '../draw/sculpt'
import { column } from '../draw/shapes'
import { PALETTE } from '../palette'
import { atHeight, type Place } from '../space'
import type { Cover } from './covers'
import { LACQUER } from './decks'
import { tupleOf } from './masonry'

/** A roof or a tree, which fades by itself. */
export interface Canopy {
  pieces: Piece[]
  bulk: Bulk
  /** The storey that it is the roof of. */
  roofed?: Cover
}

/** Of a structure with a deck. */
export interface Parts {
  pieces: Piece[]
  canopies: Canopy[]
  /** While the deck is see-through, the frame stays solid and the trim is gone. */
  cutaway?: { frame: Piece[]; trim: Piece[] }
  lanterns: Place[]
}

const STONE = [PALETTE.darkStone, PALETTE.stone] as const

export const pier = (top: Place): Piece[] => [
  piece(column(0.13, 0.11, top.y + 0.4), LACQUER, { at: tupleOf(atHeight(top, -0.5)), glow: 0.3 }),
  piece(column(0.26, 0.19, 0.7), STONE, { at: tupleOf(atHeight(top, -0.5)) }),
]
