import { FIELD } from '../../content/online'
import { hexDistance, hexesWithin, ORIGIN, type Hex } from '../../lib/hex'
import { shuffled, type Random } from '../../lib/random'
import type { GameMap, OreHex } from '../run'
import { landmarksOf } from './landmarks'

let shared: GameMap | undefined

/** The same object each time, so that a server's matches share it and all that has been worked out about it. */
export function onlineMap(): GameMap {
  const { radius, entry, exit, checkpoints } = FIELD
  return (shared ??= { tiles: [...hexesWithin(ORIGIN, radius), entry, exit], entry, exit, checkpoints })
}

/** No boulder touches another, a landmark or ore, so none can cut the route or crowd a first miner. */
export function strewBoulders(map: GameMap, ore: readonly OreHex[], random: Random): Hex[] {
  const shunned = [...landmarksOf(map), ...ore.map(({ at }) => at)]
  const boulders: Hex[] = []
  for (const tile of shuffled(random, map.tiles)) {
    if (boulders.length === FIELD.boulders) break
    if ([...shunned, ...boulders].every((other) => hexDistance(other, tile) > 1)) boulders.push(tile)
  }
  return boulders
}
