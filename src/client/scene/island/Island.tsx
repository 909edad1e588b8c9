import { memo, useMemo, type ReactNode } from 'react'
import type { GameMap } from '../../../rules/run'
import { useStage } from '../draw/stageContext'
import { Garden } from './Garden'
import { Gates } from './Gates'
import { HexField } from './HexField'
import { lampsOf } from './ground'
import { planRim } from './planRim'
import { Undergrowth } from './Undergrowth'
import { Underside } from './Underside'

interface IslandProps {
  map: GameMap
  showcase: boolean
  /** Keys of the covered hexes that have something to show. Whatever covers them turns see-through. */
  seenThrough?: ReadonlySet<number>
}

/** All that stays the same through a run. */
export const Island = memo(function Island({ map, showcase }: IslandProps): ReactNode {
  const { lavish } = useStage()
  const rim = useMemo(() => planRim(map), [map])
  const lamps = useMemo(() => lampsOf(map, rim), [map, rim])
  return (
    <>
      <HexField tiles={map.tiles} lamps={lamps} />
      <Undergrowth tiles={map.tiles} lavish={lavish} />
      <Garden rim={rim} />
      <Gates map={map} />
      <Underside turf={rim.turf} deep={lavish || showcase} />
    </>
  )
})
