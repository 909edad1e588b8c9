import { Color } from 'three'
import { hexDistance, hexKey, neighboursOf, type Hex } from '../../../lib/hex'
import { clamp, FULL_TURN } from '../../../lib/maths'
import { required } from '../../../lib/required'
import type { Tower } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { around, joined, moved, piece, type Piece, type Placing } from '../draw/sculpt'
import { roughened, turned } from '../draw/shapes'
import { chance } from '../noise'
import { placeBetween, placeOf, yawTowards } from '../space'

const SHADOW = '#262c52'
const STONES = ['#98a2c6', '#a8a4c8', '#8a9ac0']
const MOSS = '#4c9660'

/** Moss creeps over a stone's top from one side. */
function mossy(stone: Piece): Piece {
  const [positions, paint] = [stone.getAttribute('position'), stone.getAttribute('paint')]
  const colour = new Color()
  for (let corner = 0; corner < paint.count; corner++) {
    const growth = clamp(positions.getY(corner) * 4 - 3, 0, 1) * clamp(0.45 + positions.getX(corner) * 1.3, 0, 1)
    colour
      .fromBufferAttribute(paint, corner)
      .lerp(rgb(MOSS), growth)
      .toArray(paint.array, corner * 3)
  }
  return stone
}

/** Flat on top, with worn edges. Its radius and height are 1 before it is placed. */
function stone(sides: number, seed: number, placing: Placing): Piece {
  const shape = roughened(turned(sides, [0.92, 0], [1, 0.6], [0.78, 1], [0, 1.04]), seed, 0.14)
  const colour = required(STONES[seed % STONES.length])
  return moved(mossy(piece(shape, [SHADOW, colour])).rotateY(chance(seed) * FULL_TURN), placing)
}

/** A cairn: three stones and a capstone. */
export const boulder: Model = () =>
  joined(
    around(3, (index) => stone(5, index, { at: [0, -0.03, 0.33], size: [0.5, 0.33, 0.38] })),
    stone(6, 7, { at: [0.02, 0.27, 0], size: [0.52, 0.29, 0.46] }),
  )

/** Lies along z, between two cairns. */
const span: Model = () =>
  joined(
    stone(6, 11, { at: [0, -0.03, 0], size: [0.5, 0.28, 0.55] }),
    stone(5, 12, { at: [0.03, 0.22, 0], size: [0.38, 0.25, 0.5] }),
  )

/** The stonework that joins each wall to the walls beside it, so that a row of them reads as one. */
export function spansOf(towers: readonly Pick<Tower, 'kind' | 'at'>[]): Prop[] {
  const walls = towers.filter(({ kind }) => kind === 'WALL').map(({ at }) => at)
  const keys = new Set(walls.map(hexKey))
  const isWall = (at: Hex): boolean => keys.has(hexKey(at))
  // Within a thicket of walls the cairns stand alone, or it would be a lattice.
  const isFlanked = (a: Hex, b: Hex): boolean => neighboursOf(a).every((at) => hexDistance(at, b) !== 1 || isWall(at))
  return walls.flatMap((at) =>
    neighboursOf(at)
      .filter((next) => isWall(next) && hexKey(next) > hexKey(at) && !isFlanked(at, next))
      .map((next) => {
        const [from, to] = [placeOf(at), placeOf(next)]
        return {
          model: span,
          at: placeBetween(from, to, 0.5),
          yaw: yawTowards(from, to) + (chance(at.q + next.r, at.r) < 0.5 ? 0 : Math.PI),
        }
      }),
  )
}
