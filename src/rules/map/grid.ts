import { DIRECTIONS, hexKey, neighboursOf, type Hex } from '../../lib/hex'

export const NO_TILE = -1
export const WAYS = DIRECTIONS.length

/** A map's tiles as numbers, for searches that run on every move of the pointer. */
export interface Grid {
  tiles: readonly Hex[]
  indexOf: (at: Hex) => number
  /** Tile `i` leads to the tiles at `i × WAYS` and after, padded with `NO_TILE`. */
  ways: Int32Array
}

const grids = new WeakMap<readonly Hex[], Grid>()

export function gridOf(tiles: readonly Hex[]): Grid {
  const known = grids.get(tiles)
  if (known) return known
  const indexes = new Map(tiles.map((tile, index) => [hexKey(tile), index]))
  const indexOf = (at: Hex): number => indexes.get(hexKey(at)) ?? NO_TILE
  const grid = { tiles, indexOf, ways: Int32Array.from(tiles.flatMap(neighboursOf), indexOf) }
  grids.set(tiles, grid)
  return grid
}
