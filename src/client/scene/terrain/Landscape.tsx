import type { ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import type { Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { Cavern } from './Cavern'
import { ChosenLevel } from './ChosenLevel'
import { Pads } from './Pads'
import { River } from './River'
import type { Sight } from './sight'
import { Treasure } from './Treasure'

export interface LandProps {
  map: GameMap
  terrain: Terrain
  sight: Sight
  /** Whether the whole underside is worth drawing. */
  deep: boolean
}

interface LandscapeProps extends LandProps {
  treasureTaken: boolean
  standing: readonly Hex[]
}

/** The land of a world with levels. */
export default function Landscape({ treasureTaken, standing, ...land }: LandscapeProps): ReactNode {
  const Land = land.terrain.tunnels.length > 0 ? Cavern : River
  return (
    <>
      <Land {...land} />
      {land.sight.level !== undefined && <ChosenLevel map={land.map} level={land.sight.level} />}
      <Pads terrain={land.terrain} standing={standing} />
      <Treasure at={land.terrain.treasure} taken={treasureTaken} />
    </>
  )
}
