import { lazy, memo, Suspense, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import type { GameMap } from '../../../rules/run'
import { useStage } from '../draw/stageContext'
import type { Sight } from '../terrain/sight'
import { Gates } from './Gates'
import { Meadow } from './Meadow'

const Landscape = lazy(() => import('../terrain/Landscape'))

interface IslandProps {
  map: GameMap
  showcase: boolean
  /** Given in a world with levels. */
  sight: Sight | undefined
  /** Where the towers and the keeper are. */
  standing: readonly Hex[]
  treasureTaken?: boolean
}

/** The land, and what is built on it before a run begins. */
export const Island = memo(function Island({
  map,
  showcase,
  sight,
  standing,
  treasureTaken = false,
}: IslandProps): ReactNode {
  const deep = useStage().lavish || showcase
  return (
    <>
      {map.terrain && sight ? (
        <Suspense>
          <Landscape
            map={map}
            terrain={map.terrain}
            deep={deep}
            sight={sight}
            standing={standing}
            treasureTaken={treasureTaken}
          />
        </Suspense>
      ) : (
        <Meadow map={map} deep={deep} />
      )}
      <Gates map={map} />
    </>
  )
})
