import { MEADOW } from '../../content/meadow'
import type { Hex } from '../../lib/hex'
import type { Random } from '../../lib/random'
import type { GameMap } from '../run'
import { shapeIsland } from './coast'

/** The hexes that enemies must visit, in order. Nothing is built on them. */
export const landmarksOf = ({ entry, checkpoints, exit }: Omit<GameMap, 'tiles'>): Hex[] => [
  entry,
  ...checkpoints,
  exit,
]

export function generateMap(random: Random): GameMap {
  const { entry, exit } = MEADOW
  const first = Math.floor(random() * MEADOW.checkpoints.length)
  const checkpoints = [...MEADOW.checkpoints.slice(first), ...MEADOW.checkpoints.slice(0, first)]
  return { tiles: shapeIsland(landmarksOf({ entry, checkpoints, exit }), random), entry, exit, checkpoints }
}
