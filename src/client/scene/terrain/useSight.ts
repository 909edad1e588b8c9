import { useMemo } from 'react'
import type { Hex } from '../../../lib/hex'
import type { Tower } from '../../../rules/run'
import type { SceneProps } from '../contract'
import { occupantsOf } from './occupants'
import type { Sight } from './sight'

interface Onstage extends Pick<SceneProps, 'board' | 'battle' | 'marks' | 'level'> {
  keeper: Hex
  /** The way that the keeper's figure is taking. */
  walk: readonly Hex[]
  /** The hexes in the shown range that are under cover. */
  sheltered: readonly Hex[] | undefined
}

/** What the terrain must not hide, if the map has any, and the towers that are not drawn as a part of it. */
export function useSight({ board, battle, marks, level, keeper, walk, sheltered }: Onstage): {
  drawn: readonly Tower[]
  sight: Sight | undefined
} {
  const sought = marks.keeper ? marks.invited : []
  const wet = board.pours?.map(({ at }) => at)
  const [inWave, sending, cursor] = [battle !== undefined, marks.keeper !== undefined, marks.cursor?.at]
  const { drawn, ...occupants } = useMemo(
    () =>
      occupantsOf(
        board.map,
        board.towers.filter(({ veiled }) => !veiled),
        keeper,
        {
          inWave,
          sending,
          level,
          noticed: [cursor, marks.selected],
        },
      ),
    [board.map, board.towers, keeper, inWave, sending, level, cursor, marks.selected],
  )
  const shown = [sought, walk, wet, sheltered, occupants.shown, cursor, marks.selected].flatMap((at) => at ?? [])
  return { drawn, sight: board.map.terrain && { ...occupants, shown, level, battle: battle?.battle } }
}
