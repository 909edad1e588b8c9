import { LINKS } from '../../content/energy'
import { DIRECTIONS, hexKey, ORIGIN } from '../../lib/hex'
import type { Tower } from '../../rules/run'

/** What the planner needs to know of a tower, real or imagined. */
export type Piece = Pick<Tower, 'at' | 'kind' | 'quality' | 'stars'>

/** What a step in each direction adds to a hex's key. */
export const KEY_STEPS = DIRECTIONS.map((direction) => hexKey(direction) - hexKey(ORIGIN))

export interface Wired {
  piece: Piece
  gemsBetween: number
  /** Shared by all the pieces of one network. */
  grid: { ore: number }
}

/**
 * The powered pieces, each by its best way to a source. The rules' own links come out much the same, but this is
 * several times quicker, and the planner asks thousands of times a round.
 */
export function wire(pieces: readonly Piece[], oreByHex: ReadonlyMap<number, number>): Wired[] {
  const byHex = new Map<number, Piece>()
  for (const piece of pieces) if (piece.kind !== 'WALL') byHex.set(hexKey(piece.at), piece)
  const wired = new Map<number, Wired>()
  const isSource = (key: number, piece: Piece): boolean => piece.kind === 'MINER' && oreByHex.has(key)

  for (const [start, source] of byHex) {
    if (!isSource(start, source) || wired.has(start)) continue
    const grid = { ore: oreByHex.get(start) ?? 0 }
    const queue: [number, Wired][] = [[start, { piece: source, gemsBetween: 0, grid }]]
    wired.set(start, { piece: source, gemsBetween: 0, grid })
    for (const [key, from] of queue) {
      const isMiner = from.piece.kind === 'MINER'
      for (const step of KEY_STEPS) {
        for (let steps = 1; steps <= (isMiner ? LINKS.minerReach : 1); steps++) {
          const next = key + step * steps
          const piece = byHex.get(next)
          if (!piece || (steps > 1 && piece.kind !== 'MINER')) continue
          const known = wired.get(next)
          const gemsBetween = isSource(next, piece) ? 0 : from.gemsBetween + (isMiner ? 0 : 1)
          if (known && known.gemsBetween <= gemsBetween) continue
          if (!known && isSource(next, piece)) grid.ore += oreByHex.get(next) ?? 0
          const reached = { piece, gemsBetween, grid }
          wired.set(next, reached)
          queue.push([next, reached])
        }
      }
    }
  }
  return [...wired.values()]
}
