import { LatheGeometry, Vector2 } from 'three'
import { FULL_TURN } from '../../../lib/maths'
import { mix } from '../draw/rgb'
import { around, joined, paired, piece, swinging, type Piece } from '../draw/sculpt'
import { ball, block, column, hoop, rock, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { SPECTRAL, type Body } from './kit'

const shaded = (colour: string): [string, string] => [mix(colour, '#3a1c58', 0.35), colour]

/** It swings from the hip; `stride` is −1 or 1, for which foot goes first. */
const leg = (colour: string, radius: number, length: number, x: number, z: number, stride: number): Piece =>
  swinging(piece(column(radius, radius * 1.15, length, 5), colour, { ...SPECTRAL, at: [x, 0, z] }), ({ y }) => [
    0,
    0,
    stride * (length - y) * 0.75,
  ])

const fourLegs = (colour: string, radius: number, length: number, x: number, z: number): Piece =>
  paired((side) => paired((end) => leg(colour, radius, length, side * x, end * z, side * end)))

export const lantern: Body = {
  height: 1.25,
  spots: {
    face: { at: [0, 0.8, 0.36], turn: [-0.35, 0, 0] },
    crown: { at: [0, 1.2, 0] },
    tail: { at: [0, 0.35, -0.1] },
  },
  make: ({ main, trim }) =>
    joined(
      piece(ball(0.45, 10), ['#ff8a3c', mix(main, PALETTE.white, 0.4)], { at: [0, 0.72, 0], glow: 1 }),
      paired((end) => piece(hoop(0.41, 0.018, 10), trim, { at: [0, 0.72 + end * 0.19, 0], glow: 1 })),
      paired((end) => piece(column(0.21, 0.21, 0.1, 8), trim, { at: [0, 0.67 + end * 0.43, 0] })),
    ),
}

const RIBS = 10
const CANOPY = [new Vector2(0.62, 0.5), new Vector2(0.34, 0.88), new Vector2(0.06, 1.36)]
const KILT = [new Vector2(0.46, 0.3), new Vector2(0.42, 0.62)]

/** One stripe of something round. */
const gore = (profile: Vector2[]): LatheGeometry => new LatheGeometry(profile, 1, 0, FULL_TURN / RIBS)

export const umbrella: Body = {
  height: 1.45,
  spots: { face: { at: [0, 0.88, 0.3], turn: [-0.6, 0, 0] }, crown: { at: [0, 1.4, 0] } },
  make: ({ main, trim }) =>
    joined(
      swinging(
        around(RIBS, (rib) => piece(gore(CANOPY), rib % 2 ? main : trim, { glow: 0.5 })),
        ({ x, y, z }) => [x * (1.36 - y) * 0.2, 0, z * (1.36 - y) * 0.2],
      ),
      piece(column(0.1, 0.07, 0.16), PALETTE.ink, { at: [0, 1.3, 0] }),
      piece(column(0.06, 0.07, 0.7), PALETTE.paper, SPECTRAL),
      piece(block(0.22, 0.08, 0.38), PALETTE.vermilion, { at: [0, 0, 0.06], glow: 0.4 }),
    ),
}

export const potbelly: Body = {
  height: 1.4,
  spots: {
    face: { at: [0, 1.05, 0.12], turn: [-0.3, 0, 0] },
    crown: { at: [0, 1.3, 0] },
    tail: { at: [0, 0.3, -0.36] },
  },
  make: ({ main, trim }) =>
    joined(
      piece(ball(0.47, 9), shaded(main), { ...SPECTRAL, at: [0, 0.52, 0] }),
      piece(ball(0.36), trim, { ...SPECTRAL, at: [0, 0.5, 0.19] }),
      paired((side) => leg('#4a3038', 0.12, 0.26, side * 0.22, 0.04, side)),
      paired((side) =>
        swinging(piece(ball(0.13, 6), '#4a3038', { ...SPECTRAL, at: [side * 0.47, 0.64, 0.12] }), () => [
          0,
          0,
          -side * 0.14,
        ]),
      ),
    ),
}

export const wader: Body = {
  height: 1.5,
  spots: { face: { at: [0, 1.34, 0.42] }, back: { at: [0, 0.8, 0] }, tail: { at: [0, 0.75, -0.3] } },
  make: ({ main, trim }) =>
    joined(
      piece(ball(0.27), [main, trim], { ...SPECTRAL, at: [0, 0.74, 0], size: [1, 0.9, 1.6] }),
      piece(column(0.1, 0.06, 0.6, 5), trim, { ...SPECTRAL, at: [0, 0.78, 0.26], turn: [0.26, 0, 0] }),
      paired((side) =>
        piece(column(0.025, 0.035, 0.6, 4), PALETTE.brass, { at: [side * 0.09, 0.2, -0.5], turn: [0.9, 0, 0] }),
      ),
    ),
}

export const shell: Body = {
  height: 1,
  spots: {
    face: { at: [0, 0.48, 0.68], turn: [-0.25, 0, 0] },
    back: { at: [0, 0.72, 0] },
    tail: { at: [0, 0.25, -0.55] },
  },
  make: ({ main, trim }) =>
    joined(
      piece(turned(6, [0, 0.18], [0.62, 0.2], [0.52, 0.52], [0.28, 0.74], [0, 0.76]), shaded(main), { glow: 0.3 }),
      around(6, (plate) =>
        piece(rock(0.15, plate), mix(main, PALETTE.white, 0.5), { at: [0.22, 0.55, 0.38], glow: 0.3 }),
      ),
      piece(hoop(0.6, 0.06, 6), trim, { at: [0, 0.22, 0], turn: [0, Math.PI / 6, 0], glow: 0.5 }),
      fourLegs(trim, 0.12, 0.24, 0.42, 0.32),
    ),
}

export const runner: Body = {
  height: 1.15,
  spots: {
    face: { at: [0, 0.78, 0.46], turn: [-0.15, 0, 0] },
    back: { at: [0, 0.7, 0] },
    tail: { at: [0, 0.55, -0.36] },
  },
  make: ({ main, trim }) =>
    joined(
      piece(ball(0.24), shaded(main), { ...SPECTRAL, at: [0, 0.5, 0], size: [1, 1, 2] }),
      piece(ball(0.19, 6), trim, { ...SPECTRAL, at: [0, 0.52, 0.34] }),
      fourLegs('#5a2c30', 0.055, 0.4, 0.13, 0.27),
    ),
}

export const brute: Body = {
  height: 1.65,
  spots: {
    face: { at: [0, 1.28, 0.14], turn: [-0.3, 0, 0] },
    crown: { at: [0, 1.46, 0.06] },
    hand: { at: [0.6, 0.62, 0.16] },
  },
  make: ({ main, trim }) =>
    joined(
      piece(ball(0.44, 9), shaded(main), { ...SPECTRAL, at: [0, 0.8, 0], size: [1.1, 0.95, 0.85] }),
      around(RIBS, (stripe) => piece(gore(KILT), stripe % 2 ? PALETTE.ink : trim, { glow: 0.5 })),
      paired((side) =>
        joined(
          leg(main, 0.14, 0.45, side * 0.2, 0, side),
          piece(ball(0.21, 7), main, { ...SPECTRAL, at: [side * 0.48, 1, 0] }),
          piece(ball(0.16, 7), shaded(main), { ...SPECTRAL, at: [side * 0.6, 0.72, 0.1], size: [1, 1.5, 1] }),
        ),
      ),
    ),
}
