import { useMemo, type ReactNode } from 'react'
import type { GameMap } from '../../../rules/run'
import { useStage } from '../draw/stageContext'
import { Garden } from './Garden'
import { HexField } from './HexField'
import { lampsOf } from './ground'
import { planRim } from './planRim'
import { Undergrowth } from './Undergrowth'
import { Underside } from './Underside'

/** The land of a flat map. */
export function Meadow({ map, deep }: { map: GameMap; deep: boolean }): ReactNode {
  const { lavish } = useStage()
  const rim = useMemo(() => planRim(map), [map])
  const lamps = useMemo(() => lampsOf(map, rim), [map, rim])
  return (
    <>
      <HexField tiles={map.tiles} lamps={lamps} />
      <Undergrowth tiles={map.tiles} lavish={lavish} />
      <Garden rim={rim} />
      <Underside turf={rim.turf} deep={deep} />
    </>
  )
}
