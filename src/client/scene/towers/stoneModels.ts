import { qualityColour } from '../../ui/colours'
import type { Model } from '../draw/Figures'
import { mix } from '../draw/rgb'
import { around, joined, piece, type Piece } from '../draw/sculpt'
import { ball, block, crystal, flat, hoop, rock, turned } from '../draw/shapes'
import { PALETTE, TIMBER } from '../palette'
import { graded } from './graded'

const SLATE = ['#2b2f52', '#565e88'] as const

/** What each quality adds at the corners of the plinth: nothing, studs, posts, a railing, and a lotus. */
function ornament(quality: number, metal: string): Piece[] {
  const lit = { glow: 0.55 }
  const studs = around(6, () => piece(ball(0.075, 5), metal, { ...lit, at: [0, 0.3, 0.62] }))
  const posts = around(6, () => piece(crystal(0.075, 0.42, 4), metal, { ...lit, at: [0, 0.14, 0.64] }))
  const rail = piece(hoop(0.66, 0.03, 18), metal, { glow: 0.9, at: [0, 0.42, 0] })
  const lotus = around(10, () =>
    piece(crystal(0.17, 0.5, 4), ['#b86a1c', metal], {
      ...lit,
      at: [0, 0.22, 0.4],
      turn: [0.85, 0, 0],
      size: [1, 1, 0.35],
    }),
  )
  return [[], [studs], [posts], [posts, rail], [lotus]][quality - 1] ?? []
}

/** The carved foot of every gem. From the second quality it has that many lamps set in its front, at +z. */
export const plinth = graded((quality) => {
  const metal = qualityColour(quality)
  const lamp = (index: number): Piece =>
    piece(flat(0.09, 4), mix(metal, PALETTE.white, 0.5), {
      at: [0, 0.17, 0.765],
      turn: [0.85, 0, 0],
      size: [0.85, 1, 1.15],
      glow: 1,
    }).rotateY((index - (quality - 1) / 2) * 0.25)
  const sides = quality < 3 ? 6 : 12
  return joined(
    piece(turned(sides, [0.84, 0], [0.83, 0.07], [0.68, 0.24]), SLATE),
    piece(turned(sides, [0.68, 0.24], [0.67, 0.28], [0.58, 0.28]), metal, { glow: quality > 1 ? 0.45 : 0 }),
    piece(turned(sides, [0.58, 0.28], [0.4, 0.26], [0, 0.26]), SLATE[0]),
    ...Array.from({ length: quality > 1 ? quality : 0 }, (_, index) => lamp(index)),
    ...ornament(quality, metal),
  )
})

/** Holds a small gem up above its plinth. */
export const setting: Model = () => piece(turned(6, [0.42, 0.25], [0.2, 0.36], [0.27, 0.46], [0, 0.42]), SLATE)

/** An open frame under a small roof, so that the ore shows beneath it and the gems behind it. */
export const headframe: Model = () =>
  joined(
    around(4, () => piece(block(0.12, 1.15), TIMBER, { turn: [-0.36, 0, 0], at: [0, 0, 0.6], glow: 0.3 })),
    piece(hoop(0.45, 0.06, 4), TIMBER[1], { at: [0, 0.42, 0] }),
    piece(crystal(0.15, 0.5, 4), PALETTE.oreLight, { at: [0, 0.35, 0], glow: 1 }),
    piece(turned(4, [0.48, 0.86], [0.12, 1.1], [0, 1.1]), ['#a83430', PALETTE.vermilion]),
  ).rotateY(Math.PI / 4)

export const minerWheel: Model = () =>
  joined(
    piece(hoop(0.35, 0.07, 12), PALETTE.brass, { glow: 0.45 }),
    around(6, () => piece(block(0.055, 0.35), PALETTE.brass, { turn: [Math.PI / 2, 0, 0], glow: 0.45 })),
  ).rotateX(Math.PI / 2)

/** A stone whose gem is not yet known. */
export const roughStone: Model = () =>
  piece(rock(0.42, 5), PALETTE.paper, { sparkle: 0.3, glow: 0.7, size: [1, 1.2, 1] })
