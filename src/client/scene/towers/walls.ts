import { hexDistance, hexKey, neighboursOf, type Hex } from '../../../lib/hex'
import type { Tower } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Model } from '../draw/Figures'
import { joined, piece } from '../draw/sculpt'
import { rock, roughened, turned } from '../draw/shapes'
import { placeBetween, placeOf, yawTowards } from '../space'

const STONE = ['#2e3458', '#8a92b0'] as const
const MOSS = ['#2c5e52', '#528c64'] as const

export const boulder: Model = () =>
  joined(
    piece(roughened(turned(7, [0.68, -0.05], [0.66, 0.26], [0.52, 0.45], [0, 0.45]), 1, 0.12), STONE),
    piece(turned(9, [0.45, 0.44], [0.43, 0.52], [0.28, 0.6], [0, 0.62]), MOSS, { smooth: true }),
    piece(rock(0.17, 3), STONE, { at: [0.3, 0.05, 0.62] }),
  )

/** Lies along z, between two boulders. */
const span: Model = () =>
  joined(
    piece(roughened(turned(6, [0.5, -0.05], [0.48, 0.22], [0.36, 0.37], [0, 0.37]), 4, 0.12), STONE, {
      size: [1, 1, 1.5],
    }),
    piece(turned(8, [0.26, 0.36], [0.21, 0.46], [0, 0.5]), MOSS, { size: [1, 1, 2.7], smooth: true }),
  )

/** The stonework that joins each wall to the walls beside it, so that a row of them reads as one. */
export function spansOf(towers: readonly Pick<Tower, 'kind' | 'at'>[]): Prop[] {
  const walls = towers.filter(({ kind }) => kind === 'WALL').map(({ at }) => at)
  const keys = new Set(walls.map(hexKey))
  const isWall = (at: Hex): boolean => keys.has(hexKey(at))
  // Within a thicket of walls the boulders stand alone, or it would be a lattice.
  const isFlanked = (a: Hex, b: Hex): boolean => neighboursOf(a).every((at) => hexDistance(at, b) !== 1 || isWall(at))
  return walls.flatMap((at) =>
    neighboursOf(at)
      .filter((next) => isWall(next) && hexKey(next) > hexKey(at) && !isFlanked(at, next))
      .map((next) => {
        const [from, to] = [placeOf(at), placeOf(next)]
        return { model: span, at: placeBetween(from, to, 0.5), yaw: yawTowards(from, to) }
      }),
  )
}
