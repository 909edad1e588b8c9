import { lazy, Suspense, useState, type ReactNode, type RefObject } from 'react'
import { useAppDispatch, useAppSelector, useServices } from '../../app/hooks'
import { canDrawWebGl } from '../../platform/webgl'
import type { BattleFeed, CameraHandle } from '../../scene/contract'
import { ErrorBoundary } from '../../ui/ErrorBoundary'
import { Loading } from '../../ui/Loading'
import { cursorMoved } from '../control/controlSlice'
import { selectMarks } from '../control/marks'
import { pickOnBoard } from '../control/pickThunks'
import { selectLiveBoard, selectWavePlan } from '../run/runSelectors'
import { useSceneSettings } from '../settings/useSceneSettings'
import { GraphicsTrouble } from './GraphicsTrouble'

const Scene = lazy(() => import('../../scene/Scene'))

interface BoardViewProps {
  battle: BattleFeed | undefined
  paused: boolean
  camera: RefObject<CameraHandle | null>
}

/** Joins the scene to the store, and stands in for it when the browser cannot draw. */
export function BoardView({ battle, paused, camera }: BoardViewProps): ReactNode {
  const dispatch = useAppDispatch()
  const { runEvents } = useServices()
  const board = useAppSelector(selectLiveBoard)
  const marks = useAppSelector(selectMarks)
  const flight = useAppSelector(selectWavePlan).spec.traits.includes('flying')
  const { graphics, projection, calm } = useSceneSettings()
  const [drawing, setDrawing] = useState(() => ({ attempt: 0, possible: canDrawWebGl(), lost: false }))
  const retry = (): void => setDrawing({ attempt: drawing.attempt + 1, possible: canDrawWebGl(), lost: false })
  const onContextChange = (lost: boolean): void => setDrawing((before) => ({ ...before, lost }))

  if (!drawing.possible) return <GraphicsTrouble cause="unavailable" onRetry={retry} />
  return (
    <ErrorBoundary
      key={drawing.attempt}
      fallback={<GraphicsTrouble cause="failed" onRetry={() => location.reload()} />}
    >
      <Suspense fallback={<Loading />}>
        <Scene
          {...{ board, battle, marks, flight, graphics, projection, calm, paused, camera, onContextChange }}
          onRunEvent={runEvents.subscribe}
          onPick={(pick) => dispatch(pickOnBoard(pick))}
          onHover={(at) => dispatch(cursorMoved(at))}
        />
      </Suspense>
      {drawing.lost && <GraphicsTrouble cause="lost" onRetry={retry} />}
    </ErrorBoundary>
  )
}
