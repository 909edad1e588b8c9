import { LEVELS } from '../../../content/worlds'
import type { Hex } from '../../../lib/hex'
import { isTile } from '../../../rules/map/grid'
import type { GameMap } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { selectRun } from '../run/runSelectors'
import { levelSet } from './controlSlice'

const DOWNWARDS = ['high', 'ground', 'under'] as const

/** No level means the uppermost tile of each hex. */
export const levelName = (z: number | undefined): keyof typeof LEVELS | 'uppermost' =>
  DOWNWARDS.find((name) => LEVELS[name] === z) ?? 'uppermost'

export const sameFromAbove = (a: Hex, b: Hex): boolean => a.q === b.q && a.r === b.r

/** A hex's tiles on all levels, the uppermost first. */
export const stackAt = (map: GameMap, { q, r }: Hex): Hex[] =>
  DOWNWARDS.map((name) => ({ q, r, z: LEVELS[name] })).filter((at) => isTile(map, at))

/** Down through the levels that a map has, and back to the uppermost. */
export const levelAfter = (map: GameMap, present = Infinity): number | undefined =>
  DOWNWARDS.map((name) => LEVELS[name]).find((z) => z < present && map.tiles.some((at) => at.z === z))

/** Goes on to the next level, and takes the cursor along. */
export const switchLevel = (): AppThunk => (dispatch, getState) => {
  const { map } = selectRun(getState()).board
  if (!map.terrain) return
  const { cursor, level: present } = getState().control
  const level = levelAfter(map, present)
  const tile = cursor && stackAt(map, cursor).find(({ z }) => z === (level ?? z))
  dispatch(levelSet({ level, cursor: tile ?? cursor }))
}
