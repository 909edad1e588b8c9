import type { Model } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { around, joined, paired, piece, swinging } from '../draw/sculpt'
import { ball, block, column, pagodaRoof, spike, turned } from '../draw/shapes'
import { PALETTE, WISH_COLOURS } from '../palette'

const LACQUER = ['#b92c28', PALETTE.vermilion] as const
const TILES = ['#2b5f72', '#5fb0a8'] as const
const LIT = { glow: 0.45 }

export const torii: Model = () =>
  joined(
    paired((side) =>
      joined(
        piece(column(0.2, 0.16, 3.5, 8), LACQUER, { ...LIT, at: [side * 1.25, -0.4, 0], turn: [0, 0, side * 0.04] }),
        piece(column(0.27, 0.25, 0.8, 8), PALETTE.ink, { at: [side * 1.25, -0.4, 0] }),
        piece(ball(0.2, 7), [PALETTE.lamplight, PALETTE.flame], {
          at: [side * 1.75, 2.62, 0],
          size: [1, 1.3, 1],
          glow: 1,
        }),
        // Each half of the lintel rises towards its end.
        piece(block(2, 0.22, 0.3), LACQUER, { ...LIT, at: [side * 0.95, 3.03, 0], turn: [0, 0, side * 0.07] }),
        piece(block(2.25, 0.16, 0.46), PALETTE.roof, { at: [side * 1.08, 3.27, 0], turn: [0, 0, side * 0.1] }),
      ),
    ),
    piece(block(3.3, 0.2, 0.18), LACQUER, { ...LIT, at: [0, 2.3, 0] }),
    piece(block(0.34, 0.52, 0.24), PALETTE.brass, { at: [0, 2.48, 0], glow: 0.7 }),
  )

/** Its steps are at +z. Tall paper walls under short eaves, so that its light shows from above, and from any side. */
export const shrine: Model = () =>
  joined(
    piece(block(3.2, 0.75), [PALETTE.darkStone, PALETTE.stone], { at: [0, -0.45, 0] }),
    piece(block(1.4, 0.55, 0.6), PALETTE.stone, { at: [0, -0.4, 1.75] }),
    piece(block(2.3, 2.4), [PALETTE.flame, PALETTE.lamplight], { at: [0, 0.3, 0], glow: 1 }),
    around(4, () =>
      joined(
        piece(column(0.15, 0.15, 2.4), LACQUER, { ...LIT, at: [1.17, 0.3, 1.17] }),
        paired((side) => piece(block(0.09, 2.4), LACQUER, { at: [side * 0.4, 0.3, 1.15] })),
        piece(block(2.3, 0.1, 0.08), LACQUER, { at: [0, 1.3, 1.15] }),
        // A lamp stands on each corner of the plinth.
        piece(column(0.13, 0.07, 0.45, 4), PALETTE.darkStone, { at: [1.44, 0.3, 1.44] }),
        piece(block(0.22, 0.28), PALETTE.flame, { at: [1.44, 0.72, 1.44], glow: 1 }),
        piece(pagodaRoof(0.27, 0.2), TILES, { at: [1.44, 1, 1.44] }),
      ),
    ),
    piece(pagodaRoof(2.15, 1), TILES, { at: [0, 2.7, 0] }),
    piece(block(1.2, 1), PALETTE.flame, { at: [0, 3.1, 0], glow: 0.9 }),
    piece(pagodaRoof(1.25, 0.8), TILES, { at: [0, 4.05, 0] }),
    piece(spike(0.13, 0.9), PALETTE.brass, { at: [0, 4.7, 0], glow: 0.8 }),
  )

const RIBS = 8
const girthAt = (rib: number): [number, number] => [
  0.62 * Math.sqrt(1 - (rib / RIBS - 0.5) ** 2 * 3),
  (rib / RIBS - 0.5) * 1.25,
]

/** Ribbed paper, brightest about its flame, on which it is centred. A festival's streamers hang from it. */
export const paperLantern: Model = () =>
  joined(
    ...Array.from({ length: RIBS }, (_, rib) => {
      const paper = mix('#ffb45a', '#e0342c', Math.abs((rib + 0.5) / RIBS - 0.5) * 2.2)
      return piece(turned(12, girthAt(rib), girthAt(rib + 1)), [mix(paper, '#801820', 0.3), paper], { glow: 0.85 })
    }),
    paired((end) =>
      piece(column(0.33, 0.33, 0.11, 10), ['#40203c', PALETTE.brass], { at: [0, end * 0.66 - 0.055, 0] }),
    ),
    swinging(
      around(5, (strip) =>
        piece(block(0.13, 0.6, 0.01), WISH_COLOURS[strip] ?? PALETTE.paper, { at: [0, -1.3, 0.24], glow: 0.8 }),
      ),
      ({ y }) => [(y + 0.7) * 0.25, 0, 0],
    ),
  )
