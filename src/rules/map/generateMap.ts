import { MEADOW } from '../../content/meadow'
import type { World } from '../../content/worlds'
import type { Random } from '../../lib/random'
import type { GameMap } from '../run'
import { layCavern } from './cavern'
import { shapeIsland } from './coast'
import { landmarksOf } from './landmarks'
import { layRiver } from './river'

const LAYOUTS = { meadow: undefined, cavern: layCavern, river: layRiver }

export function generateMap(random: Random, world: World = 'meadow'): GameMap {
  const { entry, exit } = MEADOW
  const first = Math.floor(random() * MEADOW.checkpoints.length)
  const checkpoints = [...MEADOW.checkpoints.slice(first), ...MEADOW.checkpoints.slice(0, first)]
  const island = shapeIsland(landmarksOf({ entry, checkpoints, exit }), random)
  return { tiles: island, entry, exit, checkpoints, ...LAYOUTS[world]?.(island, random) }
}
