import { lazy, memo, Suspense, type ReactNode } from 'react'
import type { Hex } from '../../../lib/hex'
import type { GameMap } from '../../../rules/run'
import { useStage } from '../draw/stageContext'
import { Gates } from './Gates'
import { Meadow } from './Meadow'

const Landscape = lazy(() => import('../terrain/Landscape'))

interface IslandProps {
  map: GameMap
  showcase: boolean
  /** Keys of the covered hexes that have something to show. Whatever covers them turns see-through. */
  seenThrough: ReadonlySet<number>
  /** Where the towers and the keeper are. */
  standing: readonly Hex[]
  treasureTaken?: boolean
}

/** The land, and what is built on it before a run begins. */
export const Island = memo(function Island({
  map,
  showcase,
  seenThrough,
  standing,
  treasureTaken = false,
}: IslandProps): ReactNode {
  const deep = useStage().lavish || showcase
  return (
    <>
      {map.terrain ? (
        <Suspense>
          <Landscape
            map={map}
            terrain={map.terrain}
            deep={deep}
            seenThrough={seenThrough}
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
