import type { Model } from '../draw/Figures'
import { around, joined, moved, piece, swinging, type Piece } from '../draw/sculpt'
import { ball, block, flat, pagodaRoof, QUARTER_TURN, rock, spike, turned } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE, TIMBER, WISH_COLOURS } from '../palette'
import { HEX_WIDTH } from '../space'

const STONE = [PALETTE.darkStone, PALETTE.stone] as const

export const BARK = ['#5c3c48', '#8c6058'] as const

/** A step down from the tiles. */
export const TURF_LEVEL = -0.4

/** Rounded and without a groove, so that nobody takes it for a tile. */
export const turf: Model = () =>
  piece(turned(7, [1.02, -0.45], [1.2, -0.2], [0.95, 0], [0, 0.08]), ['#1b3a4c', '#285c55'], { smooth: true })

export const shrub: Model = () =>
  joined(
    piece(rock(0.6, 7), ['#55608a', PALETTE.white], { at: [0, 0.34, 0], size: [1, 0.8, 1], glow: 0.25 }),
    piece(rock(0.42, 8), ['#55608a', '#e0e0e0'], { at: [0.55, 0.2, 0.2], glow: 0.25 }),
    piece(rock(0.34, 9), ['#55608a', '#e0e0e0'], { at: [-0.4, 0.16, 0.45], glow: 0.25 }),
  )

/** A tree in flower. Each bough carries its own clouds of petals, so that the wood shows between them. */
export const blossom: Model = () =>
  joined(
    piece(turned(5, [0.34, 0], [0.22, 0.4], [0.2, 1.1]), BARK),
    ...[0.1, 0.85, 0.7, 0.9, 0.75, 0.8].map((lean, bough) =>
      moved(
        joined(
          piece(turned(4, [0.17, 0], [0.07, 1.7]), BARK),
          around(3, (cloud) =>
            piece(rock(0.58 - cloud * 0.1, bough + cloud), [cloud ? '#d870ac' : '#b85ca4', '#ffe0ee'], {
              at: [0, 1.8 - cloud * 0.1, 0.34],
              size: [1.1, 0.72, 1.1],
              glow: 0.55,
            }),
          ),
        ),
        { at: [0, bough ? 0.9 : 1.1, 0], turn: [lean, bough * 1.26, 0] },
      ),
    ),
  )

function cane(height: number, seed: number): Piece {
  const joints = Math.round(height / 0.8)
  const leaves = (level: number): Piece =>
    around(3, (leaf) =>
      piece(turned(3, [0, 0], [0.15, 0.36], [0, 1.05]), ['#2f8a5c', '#8fdc82'], {
        turn: [0.9 + chance(seed + level, leaf) * 0.8, level * 1.3, 0],
        at: [0, level * 0.8, 0],
        size: [1, 1, 0.25],
        glow: 0.35,
      }),
    )
  const wish = (level: number): Piece =>
    piece(block(0.2, 0.56, 0.02), WISH_COLOURS[(seed + level) % WISH_COLOURS.length] ?? PALETTE.paper, {
      at: [0, level * 0.8 - 0.6, 0.62],
      turn: [-0.25, 0, 0],
      glow: 0.9,
    }).rotateY(seed + level * 2.2)

  return joined(
    ...Array.from({ length: joints }, (_, joint) => {
      const stem = piece(turned(4, [0.085, joint * 0.8], [0.07, joint * 0.8 + 0.8]), ['#3d8a58', '#a6d884'], {
        glow: 0.2,
      })
      return joint < 2 ? stem : joined(stem, leaves(joint + 1), wish(joint + 1))
    }),
  )
}

/** Three canes hung with paper wishes. */
export const bamboo: Model = () =>
  swinging(
    around(3, (index) => moved(cane(3.2 + index * 0.8, index * 2), { at: [0, 0, 0.3], turn: [0.1, 0, 0] })),
    ({ y }) => [y * y * 0.012, 0, y * y * 0.005],
  )

export const LANTERN_FLAME_HEIGHT = 1.05

export const stoneLantern: Model = () =>
  joined(
    piece(turned(6, [0.42, 0], [0.38, 0.16], [0.17, 0.22], [0.15, 0.7], [0.4, 0.82], [0, 0.86]), STONE),
    piece(block(0.38, 0.38), PALETTE.flame, { at: [0, 0.85, 0], glow: 1 }),
    around(4, () => piece(block(0.08, 0.38), PALETTE.darkStone, { at: [0.19, 0.85, 0.19] })),
    piece(pagodaRoof(0.6, 0.36), STONE, { at: [0, 1.23, 0] }),
    piece(spike(0.09, 0.24), PALETTE.stone, { at: [0, 1.54, 0] }),
  )

/** Where a garland's lanterns hang: along it, from its first pole, and how high. */
export const GARLAND_LAMPS = [1, 2, 3, 4, 5].map(
  (lamp) => [(lamp * HEX_WIDTH) / 3, 1.55 + (lamp - 3) ** 2 * 0.055] as const,
)

/** Two poles, two hexes apart along z, with paper lanterns slung between them. */
export const garland: Model = () =>
  joined(
    ...[0, HEX_WIDTH * 2].map((z) => piece(block(0.08, 2.3), TIMBER, { at: [0, 0, z] })),
    ...[0, 1].map((end) =>
      piece(block(0.025, HEX_WIDTH + 0.08), TIMBER[0], { at: [0, 1.68, HEX_WIDTH], turn: [end ? 1.27 : -1.27, 0, 0] }),
    ),
    ...GARLAND_LAMPS.map(([z, y], lamp) =>
      piece(ball(0.17, 6), lamp % 2 ? [PALETTE.lamplight, PALETTE.flame] : [PALETTE.vermilion, '#ff9a60'], {
        at: [0, y, z],
        size: [1, 1.25, 1],
        glow: 1,
      }),
    ),
  )

export const POND_RADIUS = 2.7

export const pond: Model = () =>
  joined(
    piece(turned(14, [POND_RADIUS, 0.14], [1.6, 0.15], [0, 0.17]), ['#2656b8', '#8fd4ff'], { glow: 1 }),
    around(15, (index) =>
      piece(rock(0.34 + chance(index) * 0.24, index), STONE, { at: [0, 0.12, POND_RADIUS], size: [1.3, 0.7, 1] }),
    ),
    around(5, (index) =>
      moved(
        joined(
          piece(flat(0.36, 7), '#4fae72', { glow: 0.5 }),
          piece(ball(0.16, 5), ['#ff7fb5', '#ffe8f2'], { at: [0.08, 0.1, 0], glow: 1, turn: [QUARTER_TURN / 4, 0, 0] }),
        ),
        { at: [0, 0.2, 1.1 + chance(index, 2)], size: 0.8 + chance(index, 3) * 0.5 },
      ),
    ),
  )
