import { TOWER_COLOURS } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { around, joined, moved, paired, piece, swinging, type Piece, type Placing } from '../draw/sculpt'
import {
  ball,
  block,
  brilliant,
  column,
  crystal,
  flat,
  hoop,
  pagodaRoof,
  QUARTER_TURN,
  rock,
  spike,
  turned,
} from '../draw/shapes'
import { PALETTE, TIMBER } from '../palette'
import { cut } from './cut'

// The landmarks that the campaign adds. A head is centred on the point that it turns about, and faces +z.

/** Stands a shape that faces up so that it faces forwards, leaning back to be seen from above, and aside to show its depth. */
const LEANING: Placing = { turn: [1.05, -0.35, 0] }

export const thunderCloud: Model = () =>
  joined(
    around(5, (puff) =>
      piece(ball(0.3, 7), ['#3a3470', '#9890d8'], { at: [0, 0.45 + (puff % 2) * 0.1, 0.38], glow: 0.4, smooth: true }),
    ),
    piece(ball(0.36, 7), ['#3a3470', '#b8b0f0'], { at: [0, 0.72, 0], glow: 0.4, smooth: true }),
  )

const BLOTS = 16

/** One comma of a taiko's swirl: blots that shrink as they sweep out to the rim. */
const comma = (): Piece =>
  joined(
    ...Array.from({ length: BLOTS }, (_, blot) => {
      const left = 1 - blot / BLOTS
      const at: Placing['at'] = [0, 0.43, 0.42 - left * left * 0.22]
      return piece(flat(left ** 1.5 * 0.12 + 0.015, 8), '#2a1c48', { at, glow: 1 }).rotateY(
        left * left * 0.4 + left * 1.3,
      )
    }),
  )

/** A barrel with a studded hide at each end, turned aside to show its depth. */
export const thunderDrum: Model = () =>
  moved(
    joined(
      piece(turned(12, [0, -0.42], [0.48, -0.42], [0.55, 0], [0.49, 0.42]), ['#a02828', PALETTE.vermilion], {
        glow: 0.2,
      }),
      piece(flat(0.5, 12), '#f0d9a0', { at: [0, 0.42, 0], glow: 0.8 }),
      piece(hoop(0.5, 0.045, 12), '#2a1c48', { at: [0, 0.42, 0], glow: 0.4 }),
      around(3, comma),
      paired((end) =>
        around(10, () => piece(ball(0.055, 4), TOWER_COLOURS.THUNDER, { at: [0, end * 0.31, 0.5], glow: 1 })),
      ),
    ),
    { turn: [1.15, 0.4, 0], size: 1.05 },
  )

export const bowStand: Model = () =>
  joined(
    piece(turned(6, [0.5, 0.25], [0.2, 0.55], [0.12, 1.3], [0.26, 1.45], [0, 1.45]), ['#2c3470', '#8f9ee0'], {
      glow: 0.3,
    }),
    around(3, () => cut(crystal(0.1, 0.65, 4), TOWER_COLOURS.BOW, { at: [0, 0.25, 0.45], turn: [0.2, 0, 0] })),
  )

const STARLIGHT = [TOWER_COLOURS.BOW, '#dce6ff'] as const

export const starBow: Model = () => {
  const limb = (side: number): Piece =>
    joined(
      piece(column(0.15, 0.12, 0.58, 4), STARLIGHT, {
        glow: 0.9,
        at: [0, 0, 0.38],
        turn: [0, side * 0.25, -side * QUARTER_TURN],
      }),
      piece(column(0.12, 0.05, 0.58, 4), [STARLIGHT[1], PALETTE.link], {
        glow: 0.9,
        at: [side * 0.52, 0, 0.25],
        turn: [0, side * 0.75, -side * QUARTER_TURN],
      }),
      piece(column(0.018, 0.018, 1.02, 3), PALETTE.white, {
        at: [0, 0, -0.52],
        turn: [0, -side * 0.38, -side * QUARTER_TURN],
        glow: 1,
      }),
    )
  return joined(
    paired(limb),
    piece(column(0.04, 0.04, 1.3, 4), PALETTE.brass, { at: [0, 0.08, -0.55], turn: [QUARTER_TURN, 0, 0], glow: 0.8 }),
    moved(
      around(5, () => piece(spike(0.09, 0.28), PALETTE.flame, { turn: [QUARTER_TURN, 0, 0], glow: 1 })),
      { at: [0, 0.08, 0.78] },
    ),
  )
}

const mortar = (): Piece =>
  joined(
    piece(
      turned(8, [0.26, 0], [0.26, 1.2], [0.33, 1.3], [0.22, 1.3], [0.2, 1.15]),
      ['#8a2860', TOWER_COLOURS.FIREWORKS],
      { glow: 0.45 },
    ),
    piece(flat(0.23, 8), PALETTE.flame, { at: [0, 1.24, 0], glow: 1 }),
    ...[0.3, 0.6, 0.9].map((height) => piece(hoop(0.27, 0.04, 8), PALETTE.paper, { at: [0, height, 0], glow: 0.5 })),
  )

export const mortars: Model = () =>
  joined(
    moved(mortar(), { at: [0, 0.25, 0], size: 1.15 }),
    around(3, () => moved(mortar(), { at: [0, 0.22, 0.42], turn: [0.3, 0, 0], size: 0.68 })),
  )

export const amberStump: Model = () =>
  joined(
    piece(turned(7, [0.62, 0.25], [0.36, 0.45], [0.3, 0.85], [0, 0.85]), TIMBER),
    around(4, () => piece(spike(0.13, 0.85), TIMBER, { at: [0, 0.6, 0.22], turn: [0.55, 0, 0] })),
    around(3, () => cut(ball(0.11, 5), TOWER_COLOURS.AMBER, { at: [0.25, 0.42, 0.42], size: [1, 1.6, 1] })),
  )

export const amberHeart: Model = () => cut(rock(0.5, 7), TOWER_COLOURS.AMBER, { size: [1, 1.35, 1] })

/** Its roof is narrow, or from above it would hide the bell. */
export const belfry: Model = () =>
  joined(
    paired((side) => piece(column(0.08, 0.07, 1.8), PALETTE.vermilion, { at: [side * 0.64, 0.25, 0], glow: 0.3 })),
    piece(block(1.5, 0.1, 0.12), PALETTE.vermilion, { at: [0, 1.85, 0], glow: 0.3 }),
    piece(pagodaRoof(1.15, 0.36), [PALETTE.roof, '#7f90c8'], { at: [0, 2.02, 0], size: [1, 1, 0.32] }),
  )

export const bell: Model = () =>
  joined(
    cut(turned(10, [0, -0.5], [0.5, -0.55], [0.42, -0.4], [0.38, 0.2], [0.24, 0.42], [0, 0.46]), TOWER_COLOURS.BELL),
    ...[-0.38, 0.05].map((height) => piece(hoop(0.41, 0.03, 10), PALETTE.brass, { at: [0, height, 0], glow: 0.7 })),
    piece(column(0.04, 0.04, 0.24, 4), PALETTE.brass, { at: [0, 0.44, 0] }),
  )

export const mirrorStand: Model = () =>
  joined(
    piece(turned(8, [0.55, 0.25], [0.4, 0.45], [0.12, 0.6], [0.1, 1.1]), ['#3c2858', '#8868b0'], { glow: 0.3 }),
    piece(hoop(0.42, 0.05, 8), PALETTE.brass, { at: [0, 0.45, 0], glow: 0.6 }),
  )

export const mirror: Model = () =>
  moved(
    joined(
      piece(column(0.3, 0.58, 0.26, 8), ['#50301c', PALETTE.brass], { at: [0, -0.26, 0], glow: 0.3 }),
      around(8, () =>
        piece(spike(0.16, 0.26), PALETTE.brass, {
          at: [0, -0.04, 0.56],
          turn: [QUARTER_TURN, 0, 0],
          size: [1, 1, 0.6],
          glow: 0.3,
        }),
      ),
      piece(hoop(0.5, 0.075, 12), ['#a06820', PALETTE.flame], { at: [0, 0.03, 0], glow: 0.45 }),
      cut(brilliant(8, 0.45, 0.02, 0.13), TOWER_COLOURS.MIRROR, { at: [0, 0.02, 0] }),
    ),
    LEANING,
  )

const PLUMAGE = '#232848'

export const magpie: Model = () =>
  joined(
    piece(ball(0.16, 6), PALETTE.white, { size: [1, 0.9, 1.7], glow: 0.9 }),
    piece(ball(0.13, 6), PLUMAGE, { at: [0, 0.1, 0.26], glow: 0.6 }),
    piece(spike(0.05, 0.16), PALETTE.brass, { at: [0, 0.1, 0.36], turn: [QUARTER_TURN, 0, 0], glow: 0.8 }),
    piece(crystal(0.08, 0.6, 4), [PLUMAGE, TOWER_COLOURS.ROOST], {
      at: [0, 0.04, -0.15],
      turn: [-1.4, 0, 0],
      glow: 0.9,
    }),
    swinging(
      paired((side) =>
        piece(crystal(0.16, 0.62, 4), [PLUMAGE, TOWER_COLOURS.ROOST], {
          at: [0, 0.1, 0],
          turn: [0, side * 0.25, -side * 1.3],
          size: [0.25, 1, 1],
          glow: 0.9,
        }),
      ),
      ({ x }) => [0, Math.abs(x) * 0.6, 0],
    ),
  )

export const roostTree: Model = () =>
  joined(
    piece(turned(6, [0.36, 0.25], [0.16, 0.5], [0.11, 1.5]), TIMBER),
    around(3, (bough) =>
      piece(rock(0.3, bough), ['#1f6078', TOWER_COLOURS.ROOST], {
        at: [0, 0.75 + bough * 0.16, 0.4],
        size: [1.1, 0.5, 1.1],
        glow: 0.4,
      }),
    ),
    piece(turned(8, [0, 1.4], [0.36, 1.48], [0.48, 1.72], [0.34, 1.7], [0, 1.56]), ['#8a6038', '#f0cc80'], {
      glow: 0.3,
    }),
    around(3, () => piece(ball(0.11, 6), PALETTE.oreLight, { at: [0, 1.7, 0.13], glow: 1 })),
  )

/** Circles the nest as it turns. */
export const flock: Model = () =>
  around(3, () => moved(magpie(), { at: [0, 0.15, 0.42], turn: [0, QUARTER_TURN, 0], size: 0.72 }))
