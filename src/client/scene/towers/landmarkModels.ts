import { TOWER_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { around, joined, moved, piece, type Piece } from '../draw/sculpt'
import { ball, block, column, crystal, flat, hoop, pagodaRoof, rock, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { cut } from './cut'

const BASALT = ['#4a3450', '#b0685a'] as const

export const silverSpire: Model = () =>
  joined(
    cut(turned(6, [0.44, 0.25], [0.26, 0.6], [0.15, 1.3], [0.09, 1.85], [0.2, 1.95], [0, 1.95]), TOWER_COLOURS.SILVER),
    around(3, () => cut(crystal(0.15, 1.05, 4), '#bfeaff', { at: [0, 0.2, 0.52], turn: [-0.12, 0, 0] })),
    piece(hoop(0.33, 0.035), '#9fe8ff', { at: [0, 1.55, 0], glow: 1 }),
  )

export const silverLens: Model = () =>
  joined(
    piece(turned(4, [0, -0.3], [0.22, 0], [0, 0.42]), ['#9fe8ff', PALETTE.white], { glow: 1, sparkle: 0.4 }),
    around(3, () => cut(crystal(0.06, 0.5, 3), TOWER_COLOURS.SILVER, { at: [0, -0.26, 0.3], turn: [0.35, 0, 0] })),
  )

/** Banded, as the mineral is. */
export const malachiteColumn: Model = () =>
  joined(
    ...[0.6, 0.5, 0.43, 0.34, 0.3].map((radius, band) =>
      piece(column(radius, radius - 0.04, 0.19, 7), band % 2 ? '#0b5d4e' : TOWER_COLOURS.MALACHITE, {
        at: [0, 0.25 + band * 0.19, 0],
        turn: [0, band, 0],
        glow: 0.4,
      }),
    ),
  )

export const malachiteCrown: Model = () =>
  joined(
    around(3, () => cut(crystal(0.2, 0.95, 5), TOWER_COLOURS.MALACHITE, { at: [0, -0.42, 0.22], turn: [0.45, 0, 0] })),
    piece(ball(0.17), '#d2ffee', { at: [0, 0.15, 0], glow: 1 }),
  )

export const volcano: Model = () =>
  joined(
    piece(turned(7, [0.76, 0.2], [0.52, 0.7], [0.36, 1.32], [0.27, 1.34], [0.24, 1.24]), BASALT),
    piece(flat(0.28, 7), '#ffd24a', { at: [0, 1.29, 0], glow: 1 }),
    around(5, (index) =>
      piece(spike(0.17, 0.6 + (index % 3) * 0.2, 3), ['#ffc23a', '#f0300f'], {
        at: [0, 1.35, 0.33],
        turn: [Math.PI - 0.38, 0, 0],
        glow: 1,
      }),
    ),
    around(4, (index) => piece(rock(0.19, index), BASALT, { at: [0.2, 0.32, 0.6] })),
  )

export const lighthouse: Model = () =>
  joined(
    ...[0, 1, 2, 3].map((storey) =>
      piece(
        column(0.5 - storey * 0.055, 0.445 - storey * 0.055, 0.38, 8),
        storey % 2 ? PALETTE.vermilion : PALETTE.paper,
        {
          at: [0, 0.25 + storey * 0.38, 0],
          glow: 0.3,
        },
      ),
    ),
    piece(column(0.3, 0.46, 0.12, 8), PALETTE.roof, { at: [0, 1.75, 0] }),
    piece(column(0.25, 0.25, 0.42, 8), TOWER_COLOURS.LIGHTHOUSE, { at: [0, 1.87, 0], glow: 1 }),
    piece(spike(0.38, 0.34, 8), PALETTE.vermilion, { at: [0, 2.29, 0] }),
    piece(ball(0.07, 5), PALETTE.brass, { at: [0, 2.66, 0], glow: 0.6 }),
  )

const jadeStorey = (): Piece =>
  joined(
    piece(block(0.6, 0.3), '#e6ffd6', { glow: 0.7 }),
    cut(pagodaRoof(0.82, 0.38), TOWER_COLOURS.JADE, { at: [0, 0.28, 0] }),
  )

export const jadePagoda: Model = () =>
  joined(
    moved(jadeStorey(), { at: [0, 0.25, 0] }),
    moved(jadeStorey(), { at: [0, 0.76, 0], size: 0.8 }),
    moved(jadeStorey(), { at: [0, 1.17, 0], size: 0.6 }),
    piece(spike(0.06, 0.3), PALETTE.brass, { at: [0, 1.5, 0], glow: 0.5 }),
  )

export const jadePearl: Model = () => cut(ball(0.2), TOWER_COLOURS.JADE, { size: [1, 1.35, 1] })
