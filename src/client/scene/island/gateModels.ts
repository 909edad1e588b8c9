import type { Model } from '../draw/Figures'
import { joined, paired, piece } from '../draw/sculpt'
import { ball, block, column, pagodaRoof, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'

const LACQUER = ['#b92c28', PALETTE.vermilion] as const
const TILES = ['#2b5f72', '#5fb0a8'] as const
const LIT = { glow: 0.45 }

export const torii: Model = () =>
  joined(
    paired((side) =>
      joined(
        piece(column(0.2, 0.16, 3.5, 8), LACQUER, { ...LIT, at: [side * 1.25, -0.4, 0], turn: [0, 0, side * 0.04] }),
        piece(column(0.27, 0.25, 0.8, 8), PALETTE.ink, { at: [side * 1.25, -0.4, 0] }),
        // Each half of the lintel rises towards its end.
        piece(block(2, 0.22, 0.3), LACQUER, { ...LIT, at: [side * 0.95, 3.03, 0], turn: [0, 0, side * 0.07] }),
        piece(block(2.25, 0.16, 0.46), PALETTE.roof, { at: [side * 1.08, 3.27, 0], turn: [0, 0, side * 0.1] }),
      ),
    ),
    piece(block(3.3, 0.2, 0.18), LACQUER, { ...LIT, at: [0, 2.3, 0] }),
    piece(block(0.34, 0.52, 0.24), PALETTE.brass, { at: [0, 2.48, 0], glow: 0.7 }),
  )

/** Its door is at +z. */
export const shrine: Model = () =>
  joined(
    piece(block(3.4, 0.75, 3), [PALETTE.darkStone, PALETTE.stone], { at: [0, -0.45, 0] }),
    piece(block(1.4, 0.55, 0.6), PALETTE.stone, { at: [0, -0.4, 1.75] }),
    piece(block(2.1, 1.4, 1.8), [PALETTE.lamplight, PALETTE.flame], { at: [0, 0.3, 0], glow: 1 }),
    paired((side) =>
      paired((end) =>
        joined(
          piece(column(0.12, 0.12, 1.5), LACQUER, { ...LIT, at: [side * 1.3, 0.3, end * 1.15] }),
          piece(block(0.09, 1.4), LACQUER, { at: [side * 0.42, 0.3, end * 0.91] }),
          piece(block(0.09, 1.4), LACQUER, { at: [side * 1.06, 0.3, end * 0.35] }),
          piece(ball(0.19, 6), PALETTE.flame, { at: [side * 1.75, 1.5, end * 1.65], glow: 1 }),
        ),
      ),
    ),
    piece(block(2.8, 0.2, 2.5), LACQUER, { ...LIT, at: [0, 1.58, 0] }),
    piece(pagodaRoof(2.75, 1.15), TILES, { at: [0, 1.78, 0] }),
    piece(block(1.2, 0.7), PALETTE.flame, { at: [0, 2.4, 0], glow: 0.9 }),
    piece(pagodaRoof(1.75, 1), TILES, { at: [0, 3.05, 0] }),
    piece(spike(0.13, 1), PALETTE.brass, { at: [0, 3.85, 0], glow: 0.8 }),
  )

/** White, to be tinted, and centred on its flame. */
export const paperLantern: Model = () =>
  joined(
    piece(turned(10, [0.3, -0.6], [0.56, -0.36], [0.65, 0]), ['#b0a0a0', PALETTE.white], { glow: 1 }),
    piece(turned(10, [0.65, 0], [0.56, 0.36], [0.3, 0.6]), [PALETTE.white, '#c8b4b0'], { glow: 1 }),
    paired((end) => piece(column(0.32, 0.32, 0.12, 10), '#40304c', { at: [0, end * 0.64 - 0.06, 0] })),
    piece(spike(0.1, 0.42), PALETTE.white, { at: [0, -1.1, 0], glow: 0.8 }),
  )
