import { LEVELS } from '../../../content/worlds'
import { hexKey, type Hex } from '../../../lib/hex'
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

/** Those of the hexes that lie on a roof or a deck. */
export function onCover(terrain: Terrain, hexes: readonly Hex[]): Hex[] {
  const keys = new Set(coversOf(terrain).flatMap(({ tiles }) => tiles.map(hexKey)))
  return hexes.filter((at) => keys.has(hexKey(at)))
}
