import { hex, hexDistance, hexKey, type Hex } from '../../lib/hex'
import type { Stair, Terrain } from './terrain'

/** A world's tiles and terrain. */
export interface Layout {
  tiles: Hex[]
  terrain: Terrain
}

export const onLevel = (hexes: readonly Hex[], z: number): Hex[] => hexes.map(({ q, r }) => hex(q, r, z))

/** Those of the hexes that lie neither on, over nor under any of the others. */
export function clearOf(hexes: readonly Hex[], others: readonly Hex[]): Hex[] {
  const taken = new Set(onLevel(others, 0).map(hexKey))
  return hexes.filter(({ q, r }) => !taken.has(hexKey(hex(q, r))))
}

/** A stair for each pair of neighbours. */
export const stairsBetween = (kind: Stair['kind'], lows: readonly Hex[], highs: readonly Hex[]): Stair[] =>
  lows.flatMap((low) => highs.filter((high) => hexDistance(low, high) === 1).map((high) => ({ kind, low, high })))
