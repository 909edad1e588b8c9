import { use, type ReactNode, type RefObject } from 'react'
import { useAppDispatch, useAppSelector, useServices } from '../../app/hooks'
import { open, PATHS } from '../../app/navigation'
import type { BattleFeed, CameraHandle, SceneProps } from '../../scene/contract'
import { cursorMoved } from '../control/controlSlice'
import { selectMarks } from '../control/marks'
import { pickOnBoard } from '../control/pickThunks'
import { keeperAwaited } from '../notices/noticesSlice'
import { selectLiveBoard, selectWavePlan } from '../run/runSelectors'
import { GuideContext, useGuidedMarks } from '../tutorial/guide'
import { GuardedScene } from './GuardedScene'

interface BoardViewProps extends Pick<SceneProps, 'company' | 'onPick'> {
  battle: BattleFeed | undefined
  paused: boolean
  camera: RefObject<CameraHandle | null>
}

/** Joins the scene to the store. */
export function BoardView({ battle, paused, camera, ...own }: BoardViewProps): ReactNode {
  const dispatch = useAppDispatch()
  const { runEvents } = useServices()
  const board = useAppSelector(selectLiveBoard)
  const marks = useGuidedMarks(useAppSelector(selectMarks))
  const level = useAppSelector((state) => state.control.level)
  const flight = useAppSelector(selectWavePlan).spec.traits.includes('flying')
  const pondOpen = use(GuideContext) === undefined && !battle

  return (
    <GuardedScene
      {...{ board, battle, marks, level, flight, paused, camera }}
      onRunEvent={runEvents.subscribe}
      onAwait={(events) => dispatch(keeperAwaited(events))}
      onPick={(pick) =>
        pondOpen && pick.pond && pick.button === 'primary' ? open(PATHS.pond) : dispatch(pickOnBoard(pick))
      }
      onHover={(at) => dispatch(cursorMoved(at))}
      {...own}
    />
  )
}
