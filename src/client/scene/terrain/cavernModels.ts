import type { Model } from '../draw/Figures'
import { around, joined, moved, piece, type Piece } from '../draw/sculpt'
import { column, crystal, flat, rock, roughened, turned } from '../draw/shapes'
import { chance } from '../noise'

export const ROCK = ['#35305e', '#9a94c4'] as const
const KEEL = ['#4a3c88', '#6c6a98'] as const

/** Rock round the tiles: a step down and rounded, so that nobody takes it for one. */
export const ledge: Model = () =>
  piece(roughened(turned(7, [1.1, -0.5], [1.35, -0.22], [0.8, 0], [0, 0.1]), 2, 0.3), ['#181434', '#403a68'], {
    smooth: true,
  })

const cragOf =
  (seed: number): Model =>
  () =>
    joined(
      piece(turned(6, [1.02, -0.1], [0.9, 0.22], [0, 0.3]), ['#2c2852', '#4c4878']),
      piece(roughened(turned(5, [0.85, 0.05], [0.66, 0.62], [0.36, 1.05], [0, 1.25]), seed, 0.34), ROCK, { glow: 0.1 }),
      piece(rock(0.4, seed), ROCK, { at: [0.5, 0.32, 0.3] }),
    )

/** Each fills a hex. */
export const CRAGS = [1, 5, 9].map(cragOf)

/** The rock over a tunnel's tile. It is wider than the tile, so that neighbours make one ridge. */
export const crest: Model = () =>
  piece(roughened(turned(7, [1.3, 0], [1.2, 0.7], [0.85, 1.35], [0.4, 1.7], [0, 1.75]), 3, 0.22), ROCK, { glow: 0.1 })

function summit(seed: number): Piece {
  // The two share the ring of corners at the snow line.
  const rough = (...profile: [number, number][]): Piece => roughened(turned(7, ...profile), seed, 0.26)
  return joined(
    piece(rough([0, -0.8], [1, 0], [0.66, 0.5], [0.46, 0.95], [0.24, 1.42]), ['#181438', '#7c7cbc'], { glow: 0.1 }),
    piece(rough([0.24, 1.42], [0, 1.95]), ['#b4bcf0', '#ffffff'], { glow: 0.4 }),
  )
}

/** Two units tall, under snow, with a lesser summit at its side. */
export const peak: Model = () => joined(summit(4), moved(summit(11), { at: [0.5, 0, 0.2], size: [0.6, 0.62, 0.6] }))

/** What a peak stands on where it juts from the island: a collar of boulders, and rock that tapers away below. */
export const root: Model = () =>
  joined(
    piece(roughened(turned(7, [0, -2.9], [0.4, -2], [0.55, -1.3], [0.86, -0.9], [0.9, -0.4], [1, 0]), 4, 0.26), KEEL, {
      glow: 0.2,
    }),
    around(8, (stone) =>
      joined(
        piece(rock(0.27, stone), ['#2c2852', '#605a90'], { at: [0, -0.04, 0.86], size: [1.3, 0.7, 1] }),
        piece(roughened(turned(4, [0, -1], [0.17, -0.5], [0.27, 0]), stone, 0.24), KEEL, {
          at: [0, -0.1, 0.84],
          size: [1, 0.9 + chance(stone) * 0.9, 1],
          glow: 0.2,
        }),
      ),
    ),
  )

/** White, to be tinted. */
export const crystals: Model = () =>
  joined(
    piece(crystal(0.24, 1.5, 5), ['#8078b0', '#ffffff'], { glow: 0.75 }),
    around(4, (shard) =>
      piece(crystal(0.16, 0.7 + chance(shard) * 0.45, 4), ['#7068a0', '#ffffff'], {
        at: [0, 0, 0.12],
        turn: [0.45 + chance(shard, 1) * 0.3, 0, 0],
        glow: 0.65,
      }),
    ),
  )

/** White, to be tinted. */
export const mushrooms: Model = () =>
  around(3, (index) =>
    moved(
      joined(
        piece(column(0.1, 0.06, 0.6, 4), ['#606088', '#e0e0e0'], { glow: 0.6 }),
        piece(turned(6, [0.42, 0.55], [0.28, 0.76], [0, 0.84]), ['#9090b8', '#ffffff'], { glow: 0.95 }),
      ),
      { at: [0, 0, 0.3], turn: [0.2, 0, 0], size: 1 - index * 0.24 },
    ),
  )

export const lichen: Model = () =>
  around(7, (spot) =>
    piece(flat(0.04 + chance(spot) * 0.05, 5), '#c8c8d8', { at: [0, 0.015, 0.15 + chance(spot, 1) * 0.55], glow: 0.8 }),
  )

export const pebbles: Model = () =>
  around(2, (stone) => piece(rock(0.15 - stone * 0.05, stone), ROCK, { at: [0, 0, 0.14], size: [1.2, 0.7, 1] }))
