import { useMemo } from 'react'
import { hexKey, type Hex } from '../../../lib/hex'
import { coverOf } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'

/** The keys, in order, of the covered tiles that have something to show or lie on the chosen level. */
export function coveredAmong(map: GameMap, shown: readonly (Hex | undefined)[], level?: number): number[] {
  const cover = coverOf(map)
  if (cover.size === 0) return []
  const keys = new Set(shown.map((at) => at && hexKey(at)))
  return map.tiles
    .filter((at) => at.z === level || keys.has(hexKey(at)))
    .map(hexKey)
    .filter((key) => cover.has(key))
}

/** The same as a set, which is made anew only when its contents change. */
export function useSeenThrough(...among: Parameters<typeof coveredAmong>): ReadonlySet<number> {
  const contents = coveredAmong(...among).join()
  return useMemo(() => new Set(contents ? contents.split(',').map(Number) : []), [contents])
}
