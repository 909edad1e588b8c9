import type { Model } from '../draw/Figures'
import { joined, paired, piece, swinging } from '../draw/sculpt'
import { ball, block, column } from '../draw/shapes'
import { PALETTE } from '../palette'

const [SKIN, HAIR] = ['#ffdcb8', '#33264d']
export const YUKATA = ['#ff8fb4', '#fff4f0'] as const
/** Lit by its own lantern. */
const LIT = { glow: 0.6, smooth: true }

/** The middle of the lantern, which hangs from a stick in the right hand. */
export const LANTERN = { yaw: -0.86, distance: 0.55, height: 0.68 }

/** A festival child in a yukata, with a bow on its sash and another in its hair. */
export const keeperModel: Model = () =>
  joined(
    piece(column(0.25, 0.13, 0.56, 8), YUKATA, { ...LIT, at: [0, 0.09, 0] }),
    piece(column(0.21, 0.19, 0.13, 8), PALETTE.vermilion, { ...LIT, at: [0, 0.35, 0] }),
    piece(ball(0.26), SKIN, { ...LIT, at: [0, 0.85, 0.03] }),
    piece(ball(0.27), [HAIR, '#66508f'], { ...LIT, at: [0, 0.93, -0.03] }),
    piece(ball(0.13), HAIR, { ...LIT, at: [0, 1.22, -0.13] }),
    paired((side) =>
      joined(
        piece(ball(0.12), HAIR, { ...LIT, at: [side * 0.2, 0.79, -0.05] }),
        piece(ball(0.045), YUKATA[0], { ...LIT, at: [side * 0.15, 0.8, 0.215] }),
        piece(ball(0.085), PALETTE.vermilion, { ...LIT, at: [side * 0.1, 1.17, 0] }),
        piece(ball(0.036), PALETTE.ink, { at: [side * 0.1, 0.87, 0.255] }),
        piece(ball(0.11), PALETTE.vermilion, { ...LIT, at: [side * 0.1, 0.44, -0.22] }),
        swinging(
          piece(column(0.13, 0.06, 0.3), YUKATA, { ...LIT, at: [side * 0.3, 0.33, 0.04], turn: [0, 0, side * 0.5] }),
          ({ y }) => [0, 0, side * (y - 0.62) * 0.5],
        ),
        swinging(piece(block(0.11, 0.09, 0.2), PALETTE.brass, { at: [side * 0.1, 0, 0.08] }), () => [0, 0, side * 0.2]),
      ),
    ),
    piece(block(0.03, 0.66), PALETTE.brass, { at: [-0.3, 0.4, 0.08], turn: [0.45, 0, 0.18] }),
    swinging(
      joined(
        piece(ball(0.18), [PALETTE.hazard, PALETTE.flame], { at: [-0.42, LANTERN.height, 0.36], glow: 1 }),
        piece(column(0.07, 0.07, 0.42), PALETTE.vermilion, { at: [-0.42, 0.47, 0.36] }),
      ),
      ({ y }) => [0, 0, (1 - y) * 0.2],
    ),
  )
