import { DIRECTIONS, ORIGIN, stepFrom, type Hex } from '../../../lib/hex'
import { stepsFrom } from '../../../rules/map/grid'
import type { Board, GameMap } from '../../../rules/run'
import type { CameraHandle } from '../../scene/contract'
import type { ControlState } from './controlState'
import { sameFromAbove, stackAt } from './levels'

export interface Arrow {
  x: number
  y: number
}

/** At the coast the cursor stops rather than slide off more than about 60° from the arrow. */
const WIDEST_COSINE = 0.45
/** Two neighbours can lie equally near an arrow. The cursor zigzags between them to go straight. */
const ZIGZAG = 0.15
/** Enough to cross the river, or a ridge, at a slant. */
const LONGEST_JUMP = 5

/** A cursor appears on what the player was last looking at, or else on the central vein. */
export const firstCursor = (board: Board, { selection }: ControlState): Hex =>
  selection && 'at' in selection ? selection.at : (board.ore[0]?.at ?? ORIGIN)

/** The directions that lie an arrow's way on the screen, however the camera is turned, the nearest first. */
export function directionsOf(arrow: Arrow, at: Hex, locate: CameraHandle['locate']): Hex[] {
  const from = locate(at)
  const ways = DIRECTIONS.map((direction) => {
    const { x, y } = locate(stepFrom(at, direction))
    const [right, down] = [x - from.x, y - from.y]
    const length = Math.hypot(right, down)
    const aside = (right * Math.abs(arrow.y) + down * Math.abs(arrow.x)) / length
    return { direction, along: (right * arrow.x + down * arrow.y) / length, aside }
  })
  // Rows are counted along the axis that runs most nearly across the arrow, so each step changes the lean.
  const across = ways.reduce((best, way) => (way.aside > best.aside ? way : best)).direction
  const lean = (at.r * across.q - at.q * across.r) % 2 === 0 ? ZIGZAG : -ZIGZAG
  return ways
    .filter(({ along }) => along > WIDEST_COSINE)
    .sort((a, b) => b.along - a.along + lean * (b.aside - a.aside))
    .map(({ direction }) => direction)
}

/** The first tile in a direction: on the chosen level, or else where a walker would come, or else the uppermost. */
function tileTowards(map: GameMap, cursor: Hex, direction: Hex, level: number | undefined): Hex | undefined {
  for (let steps = 1; steps <= LONGEST_JUMP; steps++) {
    const ahead = stepFrom(cursor, direction, steps)
    const stack = stackAt(map, ahead)
    const tile =
      stack.find(({ z }) => z === level) ?? stepsFrom(map, cursor).find((at) => sameFromAbove(at, ahead)) ?? stack[0]
    if (tile) return tile
  }
  return undefined
}

export const cursorAfter = (map: GameMap, cursor: Hex, directions: readonly Hex[], level: number | undefined): Hex =>
  directions.map((direction) => tileTowards(map, cursor, direction, level)).find(Boolean) ?? cursor
