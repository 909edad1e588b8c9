import { useMemo, type ReactNode, type RefObject } from 'react'
import { isKept } from '../../../rules/build/keep'
import { puddlesOf } from '../../../rules/pours/puddles'
import { wavePlan } from '../../../rules/wavePlan'
import type { CameraHandle, Marks } from '../../scene/contract'
import { GuardedScene } from '../game/GuardedScene'
import { asWaveFinds } from '../pours/foresight'
import type { Projector } from './Projector'
import type { Frame } from './Reel'
import type { ReplayView } from './replayView'

const marksOf = (run: Frame['run'], command: Frame['command']): Marks => ({
  cursor: command && 'at' in command ? { at: command.at, tone: 'neutral' } : undefined,
  kept: run.board.towers.filter((tower) => isKept(run, tower)).map(({ id }) => id),
  craftable: [],
  ingredients: [],
  invited: [],
  pours: run.board.pours && { puddles: puddlesOf(asWaveFinds(run)) },
})

interface ReplayBoardProps {
  projector: Projector
  view: ReplayView
  level: number | undefined
  camera: RefObject<CameraHandle | null>
}

export function ReplayBoard({ projector, view, level, camera }: ReplayBoardProps): ReactNode {
  const { run, command, board, runner } = view
  const marks = useMemo(() => marksOf(run, command), [run, command])
  const flight = wavePlan(run).spec.traits.includes('flying')
  const paused = view.paused || view.seeking !== undefined || view.ending !== undefined

  // Kept as an element, so that the progress of a seek does not make the scene draw.
  return useMemo(
    () => (
      <GuardedScene
        {...{ board, marks, level, flight, paused, camera }}
        battle={runner}
        onRunEvent={projector.onRunEvent}
        onContextChange={(lost) => lost && projector.setPaused(true)}
      />
    ),
    [board, marks, level, flight, paused, camera, runner, projector],
  )
}
