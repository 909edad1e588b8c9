import { useRef } from 'react'
import { keeperOf } from '../../../rules/keeper/keeper'
import { useAppStore } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { selectRun } from '../run/runSelectors'
import { toggleTool } from './controlThunks'
import { stepKeeper } from './keeperThunks'
import { directionsOf, type Arrow } from './keyboardCursor'
import type { BoardRefs } from './useCursorKeys'

/** A held key repeats far faster than anyone could steer. */
const STEP_EVERY_MS = 160

export function useKeeperKeys(camera: BoardRefs['camera'], enabled: boolean): void {
  const { dispatch, getState } = useAppStore()
  const lastStep = useRef(0)

  function step(arrow: Arrow, { repeat, timeStamp }: KeyboardEvent): void {
    if (!camera.current || (repeat && timeStamp - lastStep.current < STEP_EVERY_MS)) return
    lastStep.current = timeStamp
    const { board } = selectRun(getState())
    dispatch(stepKeeper(directionsOf(arrow, keeperOf(board), camera.current.locate)))
    const after = selectRun(getState())
    if (after.phase.name === 'build') camera.current.reveal(keeperOf(after.board))
  }

  useHotkeys(
    {
      KeyW: (event) => step({ x: 0, y: -1 }, event),
      KeyA: (event) => step({ x: -1, y: 0 }, event),
      KeyS: (event) => step({ x: 0, y: 1 }, event),
      KeyD: (event) => step({ x: 1, y: 0 }, event),
      Digit9: () => dispatch(toggleTool('keeper')),
    },
    enabled,
  )
}
