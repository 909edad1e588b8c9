import { DIRECTIONS, hexKey, neighboursOf, sameHex, type Hex } from '../../lib/hex'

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
  const indexOf = (at: Hex): number => {
    const index = indexes.get(hexKey(at)) ?? NO_TILE
    const tile = tiles[index]
    // A hex far off the map, or one with fractions, can share a tile's key.
    return tile && sameHex(tile, at) ? index : NO_TILE
  }
  const ways = new Int32Array(tiles.length * WAYS)
  tiles.forEach((tile, index) => ways.set(neighboursOf(tile).map(indexOf), index * WAYS))
  const grid = { tiles, indexOf, ways }
  grids.set(tiles, grid)
  return grid
}
