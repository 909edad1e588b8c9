import { joined, paired, piece, swinging, type Piece } from '../draw/sculpt'
import { ball, block, QUARTER_TURN, rock, spike } from '../draw/shapes'
import { PALETTE } from '../palette'
import { SPECTRAL, type Part } from './kit'

const eye = (x: number, y: number, z: number, radius: number, white: string = PALETTE.white): Piece =>
  joined(
    piece(ball(radius, 7), white, { at: [x, y, z], size: [1, 1, 0.6], glow: 1 }),
    piece(ball(radius * 0.55, 6), PALETTE.ink, { at: [x, y, z + radius * 0.4], size: [1, 1, 0.6] }),
  )

const snout = (colour: string, radius: number, length: number, y: number, z: number): Piece =>
  piece(spike(radius, length, 5), colour, { at: [0, y, z], turn: [QUARTER_TURN, 0, 0], glow: 0.6 })

const ears = (colour: string, radius: number, length: number, x: number, y: number): Piece =>
  paired((side) => piece(spike(radius, length), colour, { at: [side * x, y, 0], turn: [0, 0, -side * 0.3], glow: 0.5 }))

const tongue = (): Piece =>
  swinging(
    piece(ball(0.1, 6), '#ff3d5e', { at: [0, -0.25, 0.17], size: [1, 0.35, 2.1], turn: [0.7, 0, 0], glow: 0.8 }),
    ({ z }) => [z * 0.25, 0, 0],
  )

export const leer: Part = () => joined(eye(0, 0.04, 0.04, 0.19), tongue())

export const gape: Part = () =>
  joined(
    paired((side) => piece(ball(0.085, 6), PALETTE.ink, { at: [side * 0.17, 0.07, 0.03], size: [1, 1.4, 0.6] })),
    piece(ball(0.13, 6), '#5a1428', { at: [0, -0.15, 0.05], size: [1.4, 0.6, 0.5] }),
    tongue(),
  )

export const bandit: Part = ({ main, trim }) =>
  joined(
    piece(ball(0.32), main, { ...SPECTRAL, size: [1.12, 0.92, 1] }),
    paired((side) =>
      joined(
        piece(ball(0.14, 6), '#33222e', { at: [side * 0.16, 0, 0.21], size: [1.2, 0.9, 0.6] }),
        eye(side * 0.15, 0.02, 0.28, 0.065),
        piece(ball(0.11, 6), '#4a3038', { ...SPECTRAL, at: [side * 0.28, 0.22, 0] }),
      ),
    ),
    piece(ball(0.11, 6), trim, { ...SPECTRAL, at: [0, -0.09, 0.28] }),
    piece(ball(0.045, 5), PALETTE.ink, { at: [0, -0.05, 0.39] }),
  )

export const beak: Part = ({ trim }) =>
  joined(
    piece(ball(0.15, 7), trim, SPECTRAL),
    piece(ball(0.1, 6), PALETTE.vermilion, { at: [0, 0.1, 0.02], glow: 0.8 }),
    paired((side) => piece(ball(0.035, 4), PALETTE.ink, { at: [side * 0.12, 0.03, 0.08] })),
    snout(PALETTE.brass, 0.06, 0.38, -0.02, 0.1),
  )

export const placid: Part = ({ trim }) =>
  joined(
    piece(ball(0.22), trim, { ...SPECTRAL, size: [1, 0.9, 1.2] }),
    paired((side) => eye(side * 0.12, 0.09, 0.17, 0.07)),
  )

export const kitsune: Part = ({ main, trim }) =>
  joined(
    piece(ball(0.24, 7), trim, { ...SPECTRAL, size: [1.1, 0.9, 1] }),
    snout(trim, 0.14, 0.3, -0.05, 0.14),
    piece(ball(0.04, 4), PALETTE.ink, { at: [0, -0.05, 0.43] }),
    ears(main, 0.12, 0.34, 0.14, 0.13),
    paired((side) =>
      piece(block(0.15, 0.045, 0.06), PALETTE.vermilion, {
        at: [side * 0.12, 0.06, 0.19],
        turn: [0, side * 0.4, side * 0.5],
        glow: 1,
      }),
    ),
  )

export const scowl: Part = ({ main, trim }) =>
  joined(
    piece(ball(0.28), main, SPECTRAL),
    piece(rock(0.3, 4), ['#1c1638', '#4b3a80'], { at: [0, 0.02, -0.14], glow: 0.4 }),
    piece(block(0.26, 0.08, 0.08), PALETTE.ink, { at: [0, -0.17, 0.21] }),
    paired((side) =>
      joined(
        eye(side * 0.11, 0.03, 0.24, 0.07, trim),
        piece(block(0.19, 0.05, 0.08), PALETTE.ink, { at: [side * 0.11, 0.08, 0.25], turn: [0, 0, side * 0.45] }),
        piece(spike(0.035, 0.14), PALETTE.white, { at: [side * 0.1, -0.17, 0.26], glow: 1 }),
      ),
    ),
  )
