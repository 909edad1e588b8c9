import { joined, paired, piece, type Piece } from '../draw/sculpt'
import { ball, block } from '../draw/shapes'
import { PALETTE } from '../palette'
import { LACQUER } from './decks'
import { COPPER } from './pavilionRoof'

const LINTEL = 1.6
const FRONT = 1.1

/** The pavilion's door under a gable, over the first tile of the treetop walk. +z is the way out. */
export const porch = (): Piece =>
  joined(
    paired((side) =>
      joined(
        ...[-0.6, FRONT].map((z) => piece(block(0.2, LINTEL + 0.1), LACQUER, { at: [side * 0.95, 0, z], glow: 0.35 })),
        ...Array.from({ length: 9 }, (_, rib) =>
          piece(block(1.45, 0.1, 0.24), rib === 8 ? LACQUER : COPPER[rib % 2 ? 1 : 0], {
            at: [side * 0.64, LINTEL + 0.25, FRONT - 1.75 + rib * 0.24],
            turn: [0, 0, side * -0.45],
            glow: 0.2,
          }),
        ),
        piece(ball(0.18, 6), [PALETTE.hazard, PALETTE.flame], {
          at: [side * 1.2, LINTEL - 0.35, FRONT + 0.15],
          size: [1, 1.3, 1],
          glow: 1,
        }),
      ),
    ),
    piece(block(2.2, 0.16), LACQUER, { at: [0, LINTEL - 0.1, FRONT], size: [1, 1, 0.08], glow: 0.35 }),
    piece(block(0.18, 0.16, 2.3), PALETTE.brass, { at: [0, LINTEL + 0.6, 0.25], glow: 0.4 }),
    piece(block(1.8, LINTEL, 0.04), [PALETTE.lamplight, '#502028'], { at: [0, 0, -0.6], glow: 1 }),
  )
