import { DIRECTIONS, hexKey, neighboursOf, sameHex, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'
import type { GameMap } from '../run'

export const NO_TILE = -1
export const WAYS = DIRECTIONS.length

/** A map's tiles as numbers, for searches that run on every move of the pointer. */
export interface Grid {
  tiles: readonly Hex[]
  indexOf: (at: Hex) => number
  /** Tile `i` leads to the tiles at `i × WAYS` and after, padded with `NO_TILE`. */
  ways: Int32Array
}

type Ground = Pick<GameMap, 'tiles' | 'terrain'>

const grids = new WeakMap<readonly Hex[], Grid>()

/** Where in `ways` the step from one tile towards another is, as seen from above. */
const wayOf = ({ indexOf }: Grid, from: Hex, to: Hex): number =>
  indexOf(from) * WAYS + DIRECTIONS.findIndex(({ q, r }) => from.q + q === to.q && from.r + r === to.r)

/** A stair stands where a flat step would be, so that step is closed from its far side too. */
function addStairs(grid: Grid, { terrain }: Ground): void {
  const steps = (terrain?.stairs ?? []).flatMap(({ low, high }): [Hex, Hex][] => [
    [low, high],
    [high, low],
  ])
  for (const [from, to] of steps) {
    const behind = { ...to, z: from.z }
    if (grid.indexOf(behind) !== NO_TILE) grid.ways[wayOf(grid, behind, from)] = NO_TILE
  }
  for (const [from, to] of steps) grid.ways[wayOf(grid, from, to)] = grid.indexOf(to)
}

export function gridOf(ground: Ground): Grid {
  const { tiles } = ground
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
  addStairs(grid, ground)
  grids.set(tiles, grid)
  return grid
}

export const isTile = (ground: Ground, at: Hex): boolean => gridOf(ground).indexOf(at) !== NO_TILE

/** The tiles that are one step from a tile, on its level or by a stair, whatever stands on them. */
export function stepsFrom(ground: Ground, at: Hex): Hex[] {
  const { tiles, indexOf, ways } = gridOf(ground)
  const first = indexOf(at) * WAYS
  if (first < 0) return []
  return [...ways.subarray(first, first + WAYS)].filter((next) => next !== NO_TILE).map((next) => required(tiles[next]))
}
