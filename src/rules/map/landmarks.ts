import type { Hex } from '../../lib/hex'
import type { GameMap } from '../run'

/** The hexes that enemies must visit, in order. Nothing is built on them. */
export const landmarksOf = ({ entry, checkpoints, exit }: Omit<GameMap, 'tiles'>): Hex[] => [
  entry,
  ...checkpoints,
  exit,
]
