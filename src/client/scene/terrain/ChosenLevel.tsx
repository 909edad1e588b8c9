import { useMemo } from 'react'
import { LEVELS } from '../../../content/worlds'
import { hexKey } from '../../../lib/hex'
import { coverOf } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Sprite } from '../draw/Sprites'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { amongColumns } from './edges'

/** Outlines the tiles of the chosen level. On the ground, only those that share their hex with another. */
export function ChosenLevel({ map, level }: { map: GameMap; level: number }): null {
  const outlines = useMemo(() => {
    const isShared = amongColumns(map.tiles.filter((at) => coverOf(map).has(hexKey(at))))
    return map.tiles
      .filter((at) => at.z === level && (level !== LEVELS.ground || isShared(at)))
      .map((at): Sprite => ({ at: placeOf(at), size: 2.1, colour: PALETTE.flame, opacity: 0.55 }))
  }, [map, level])

  useDraw((paint) => {
    for (const outline of outlines) paint.decal('hexOutline', outline)
  })
  return null
}
