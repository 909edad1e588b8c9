import type { ReactNode } from 'react'
import type { Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { Cavern } from './Cavern'
import { River } from './River'
import { Treasure } from './Treasure'

export interface LandProps {
  map: GameMap
  terrain: Terrain
  seenThrough: ReadonlySet<number>
  /** Whether the whole underside is worth drawing. */
  deep: boolean
}

/** The land of a world with levels. */
export default function Landscape({ treasureTaken, ...land }: LandProps & { treasureTaken: boolean }): ReactNode {
  const Land = land.terrain.tunnels.length > 0 ? Cavern : River
  return (
    <>
      <Land {...land} />
      <Treasure at={land.terrain.treasure} taken={treasureTaken} />
    </>
  )
}
