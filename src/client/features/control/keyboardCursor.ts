import { neighboursOf, ORIGIN, type Hex } from '../../../lib/hex'
import { isTile } from '../../../rules/map/grid'
import type { Board } from '../../../rules/run'
import type { CameraHandle } from '../../scene/contract'
import type { ControlState } from './controlSlice'

export interface Arrow {
  x: number
  y: number
}

/** At the coast the cursor stops rather than slide off more than about 60° from the arrow. */
const WIDEST_COSINE = 0.45
/** Two neighbours can lie equally near an arrow. The cursor zigzags between them to go straight. */
const ZIGZAG = 0.15

/** A cursor appears on what the player was last looking at, or else on the central vein. */
export const firstCursor = (board: Board, { selection }: ControlState): Hex =>
  selection && 'at' in selection ? selection.at : (board.ore[0]?.at ?? ORIGIN)

/** The neighbour that lies most nearly the arrow's way on the screen, however the camera is turned. */
export function cursorAfter(board: Board, cursor: Hex, arrow: Arrow, locate: CameraHandle['locate']): Hex {
  const from = locate(cursor)
  const lean = (cursor.r % 2 === 0 ? 1 : -1) * ZIGZAG
  const wanted = { x: arrow.x + lean * Math.abs(arrow.y), y: arrow.y + lean * Math.abs(arrow.x) }
  const alignment = (next: Hex): number => {
    const { x, y } = locate(next)
    return ((x - from.x) * wanted.x + (y - from.y) * wanted.y) / Math.hypot(x - from.x, y - from.y)
  }
  const [best] = neighboursOf(cursor)
    .filter((next) => isTile(board.map, next) && alignment(next) > WIDEST_COSINE)
    .sort((a, b) => alignment(b) - alignment(a))
  return best ?? cursor
}
