import { memo, useMemo, type ReactNode } from 'react'
import type { GameMap } from '../../../rules/run'
import { Garden } from './Garden'
import { Gates } from './Gates'
import { HexField } from './HexField'
import { planRim } from './planRim'
import { Underside } from './Underside'

/** All that stays the same through a run. */
export const Island = memo(function Island({ map }: { map: GameMap }): ReactNode {
  const rim = useMemo(() => planRim(map), [map])
  return (
    <>
      <HexField tiles={map.tiles} />
      <Garden rim={rim} />
      <Gates map={map} />
      <Underside tiles={map.tiles} turf={rim.turf} />
    </>
  )
})
