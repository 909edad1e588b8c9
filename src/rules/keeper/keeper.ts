import { KEEPER } from '../../content/worlds'
import { hexKey, type Hex } from '../../lib/hex'
import { stepsFrom } from '../map/grid'
import type { Board } from '../run'

/** Where the keeper stands. It never blocks a stone: when one lands on it, it is on the nearest free tile instead. */
export function keeperOf({ map, towers, keeper = KEEPER.start }: Pick<Board, 'map' | 'towers' | 'keeper'>): Hex {
  const taken = new Set(towers.map(({ at }) => hexKey(at)))
  const reached = new Map([[hexKey(keeper), keeper]])
  for (const [key, at] of reached) {
    if (!taken.has(key)) return at
    for (const next of stepsFrom(map, at)) reached.set(hexKey(next), next)
  }
  return map.exit
}

/** Where the treasure lies, unless it has been taken since the last boss. */
export const treasureOf = ({ map, treasureTaken }: Pick<Board, 'map' | 'treasureTaken'>): Hex | undefined =>
  treasureTaken ? undefined : map.terrain?.treasure
