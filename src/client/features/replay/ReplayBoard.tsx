import { lazy, Suspense, useMemo, useState, type ReactNode, type RefObject } from 'react'
import { isKept } from '../../../rules/build/keep'
import { wavePlan } from '../../../rules/wavePlan'
import { canDrawWebGl } from '../../platform/webgl'
import type { CameraHandle, Marks } from '../../scene/contract'
import { ErrorBoundary } from '../../ui/ErrorBoundary'
import { Loading } from '../../ui/Loading'
import { GraphicsTrouble } from '../game/GraphicsTrouble'
import { useSceneSettings } from '../settings/useSceneSettings'
import type { Projector } from './Projector'
import type { Frame } from './Reel'
import type { ReplayView } from './replayView'

const Scene = lazy(() => import('../../scene/Scene'))

const marksOf = (run: Frame['run'], command: Frame['command']): Marks => ({
  cursor: command && 'at' in command ? { at: command.at, tone: 'neutral' } : undefined,
  kept: run.board.towers.filter((tower) => isKept(run, tower)).map(({ id }) => id),
  craftable: [],
  ingredients: [],
  invited: [],
})

interface ReplayBoardProps {
  projector: Projector
  view: ReplayView
  camera: RefObject<CameraHandle | null>
}

export function ReplayBoard({ projector, view, camera }: ReplayBoardProps): ReactNode {
  const { run, command, board, runner } = view
  const { graphics, projection, calm } = useSceneSettings()
  const [drawable] = useState(canDrawWebGl)
  const [lost, setLost] = useState(false)
  const marks = useMemo(() => marksOf(run, command), [run, command])
  const flight = wavePlan(run).spec.traits.includes('flying')
  const paused = view.paused || view.seeking !== undefined || view.ending !== undefined

  // Kept as an element, so that the progress of a seek does not make the scene draw.
  const scene = useMemo(() => {
    function onContextChange(isLost: boolean): void {
      setLost(isLost)
      if (isLost) projector.setPaused(true)
    }
    return (
      <Scene
        {...{ board, marks, flight, graphics, projection, calm, paused, camera, onContextChange }}
        battle={runner}
        onRunEvent={projector.onRunEvent}
      />
    )
  }, [board, marks, flight, graphics, projection, calm, paused, camera, runner, projector])

  // A reload comes back to the same round.
  const retry = (): void => location.reload()
  if (!drawable) return <GraphicsTrouble cause="unavailable" onRetry={retry} />
  return (
    <ErrorBoundary fallback={<GraphicsTrouble cause="failed" onRetry={retry} />}>
      <Suspense fallback={<Loading />}>{scene}</Suspense>
      {lost && <GraphicsTrouble cause="lost" onRetry={retry} />}
    </ErrorBoundary>
  )
}
