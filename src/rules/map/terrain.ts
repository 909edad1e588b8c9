import { HIGH_GROUND_RANGE, LEVELS, type World } from '../../content/worlds'
import { hexKey, type Hex } from '../../lib/hex'
import type { GameMap, RunSettings } from '../run'

/** What a map has beyond flat tiles. Meadow has none. */
export interface Terrain {
  stairs: Stair[]
  tunnels: Tunnel[]
  features: Feature[]
  treasure: Hex
}

export const STAIR_KINDS = ['mouth', 'ramp', 'stairs'] as const

/** The only way between levels. Its ends are neighbours from above, and it takes the place of any flat step there. */
export interface Stair {
  kind: (typeof STAIR_KINDS)[number]
  low: Hex
  high: Hex
}

/** Two lanes side by side, from the end nearer the centre. */
export interface Tunnel {
  lanes: [Hex[], Hex[]]
}

/** The first four cannot be walked on; the hexes of the others are tiles. */
export const FEATURE_KINDS = [
  'mountains',
  'crags',
  'water',
  'waterfall',
  'cliffs',
  'bridge',
  'treetopWalk',
  'pavilion',
] as const

/** Says what some hexes are, for drawing and naming them. No rule depends on it. */
export interface Feature {
  kind: (typeof FEATURE_KINDS)[number]
  hexes: Hex[]
}

export const worldOf = ({ world }: Pick<RunSettings, 'world'>): World => world ?? 'meadow'

/** Meadow goes unnamed in a run's settings, so that one run has one hash. */
export const inWorld = (world: World): Pick<RunSettings, 'world'> => (world === 'meadow' ? {} : { world })

export const hasTunnels = ({ terrain }: GameMap): boolean => Boolean(terrain?.tunnels.length)

export const isUnderground = ({ z }: Hex): boolean => z === LEVELS.under

/** A tower's range where it stands. */
export const rangeAt = (range: number, at: Hex | undefined): number =>
  range > 0 && at?.z === LEVELS.high ? range + HIGH_GROUND_RANGE : range

/** Keys of the hexes that have a roof, a deck or the ground above them. */
export type Cover = ReadonlySet<number>

export const NO_COVER: Cover = new Set()
const covers = new WeakMap<GameMap, Cover>()

export function coverOf(map: GameMap | undefined): Cover {
  if (!map?.terrain) return NO_COVER
  const cover = covers.get(map) ?? new Set(map.tiles.map(({ q, r, z }) => hexKey({ q, r, z: z - 1 })))
  covers.set(map, cover)
  return cover
}

/** Whether something solid lies between two places: they are on different levels, and the lower one is covered. */
export const isScreened = (cover: Cover, a: Hex, b: Hex): boolean => a.z !== b.z && cover.has(hexKey(a.z < b.z ? a : b))

/** The same for an attack, which may be one that reaches underground. */
export const isSheltered = (cover: Cover, from: Hex, target: Hex, underground = false): boolean =>
  isScreened(cover, from, target) && !(underground && isUnderground(target) && from.z === LEVELS.ground)
