import { TOWER_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { around, joined, piece } from '../draw/sculpt'
import { block, flat, hoop, rock, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'

export const plinth: Model = () =>
  joined(
    piece(turned(6, [0.66, 0], [0.66, 0.12], [0.58, 0.18], [0.46, 0.18]), [PALETTE.darkStone, PALETTE.stone]),
    piece(turned(6, [0.46, 0.18], [0.36, 0.42]), ['#3d4360', PALETTE.darkStone]),
    piece(turned(6, [0.36, 0.42], [0.52, 0.52], [0.52, 0.6], [0.4, 0.6]), [PALETTE.darkStone, PALETTE.stone]),
    piece(turned(6, [0.4, 0.6], [0.33, 0.6]), PALETTE.brass, { glow: 0.4 }),
    piece(flat(0.33, 6), '#2b2d4e', { at: [0, 0.6, 0] }),
    around(3, () => piece(spike(0.1, 0.42, 3), PALETTE.brass, { at: [0, 0.14, 0.52], turn: [-0.2, 0, 0] })),
  )

/** The wider footing of a crafted tower. */
export const dais: Model = () =>
  joined(
    piece(turned(6, [0.84, 0], [0.82, 0.16], [0.76, 0.16]), [PALETTE.darkStone, PALETTE.stone]),
    piece(turned(6, [0.76, 0.16], [0.75, 0.25], [0.7, 0.25]), PALETTE.brass, { glow: 0.35 }),
    piece(flat(0.7, 6), '#3d4360', { at: [0, 0.25, 0] }),
    around(6, () => piece(block(0.12, 0.34), PALETTE.stone, { at: [0, 0, 0.77] })),
  )

/** One for each quality above the first. */
export const qualityRing: Model = () => piece(hoop(0.66, 0.035, 12), PALETTE.white, { glow: 1 })

export const wall: Model = () =>
  joined(
    piece(rock(0.58, 1), ['#3f4763', '#8592a6'], { at: [-0.1, 0.2, -0.08], size: [1.1, 0.8, 1.05] }),
    piece(rock(0.42, 1), ['#2f6250', '#5f9e66'], { at: [-0.14, 0.5, -0.1], size: [1.05, 0.45, 1] }),
    piece(rock(0.36, 2), ['#3f4763', TOWER_COLOURS.WALL], { at: [0.42, 0.12, 0.26] }),
    piece(rock(0.27, 3), ['#3f4763', '#76859a'], { at: [-0.22, 0.07, 0.55] }),
  )

/** A stone whose gem is not yet known. */
export const roughStone: Model = () =>
  piece(rock(0.42, 5), PALETTE.paper, { sparkle: 0.3, glow: 0.7, size: [1, 1.2, 1] })
