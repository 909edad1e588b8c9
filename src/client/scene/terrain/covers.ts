import { LEVELS } from '../../../content/worlds'
import { hex, hexKey, type Hex } from '../../../lib/hex'
import { onLevel } from '../../../rules/map/layout'
import type { Feature, Terrain } from '../../../rules/map/terrain'

/** Tiles with others beneath them, which turn see-through together. */
export interface Cover {
  kind: Feature['kind'] | 'tunnel'
  level: number
  tiles: Hex[]
}

const BUILT: readonly Feature['kind'][] = ['bridge', 'treetopWalk', 'pavilion']

export function coversOf({ tunnels, features }: Terrain): Cover[] {
  const { ground, high } = LEVELS
  const roofs = tunnels.map(({ lanes }): Cover => ({
    kind: 'tunnel',
    level: ground,
    tiles: onLevel(lanes.flat(), ground),
  }))
  const storeys = features
    .filter(({ kind }) => BUILT.includes(kind))
    .flatMap(({ kind, hexes }) =>
      [ground, high].map((level) => ({ kind, level, tiles: hexes.filter(({ z }) => z === level) })),
    )
  return [...roofs, ...storeys.filter(({ tiles }) => tiles.length > 0)]
}

/** A faded cover's opacity. A roof needs less than boards do, and the upper of two floors over a cellar least. */
export function faintestOf({ level, tiles }: Cover, seenThrough: ReadonlySet<number>): number {
  if (tiles.some(({ q, r, z }) => seenThrough.has(hexKey(hex(q, r, z - 2))))) return 0.18
  return level === LEVELS.high ? 0.36 : 0.2
}

/** Those of the hexes that lie on a roof or a deck. */
export function onCover(terrain: Terrain, hexes: readonly Hex[]): Hex[] {
  const keys = new Set(coversOf(terrain).flatMap(({ tiles }) => tiles.map(hexKey)))
  return hexes.filter((at) => keys.has(hexKey(at)))
}

/** Whether there is something to show on any level beneath it: a cellar is seen through both floors above it. */
export const isSeenThrough = ({ tiles }: Cover, seenThrough: ReadonlySet<number>): boolean =>
  tiles.some(({ q, r, z }) => [z - 1, z - 2].some((level) => seenThrough.has(hexKey(hex(q, r, level)))))
