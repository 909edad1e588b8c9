import { useAppDispatch } from '../../app/hooks'
import { useHotkeys } from '../../platform/useHotkeys'
import { speedCycled } from '../battle/battleSlice'
import { togglePause } from '../battle/pauseThunks'
import { askForHint } from '../hint/hintThunks'
import { requestRewind } from '../run/rewindThunks'
import { play } from '../run/runThunks'
import { keysOfBoard, type BoardRefs } from './useCursorKeys'

/** The keys that a match does without. */
export function useSoloKeys(element: BoardRefs['element'], enabled: boolean): void {
  const dispatch = useAppDispatch()
  const fromBoard = keysOfBoard(element)
  useHotkeys(
    {
      KeyF: () => dispatch(speedCycled()),
      KeyH: fromBoard(() => dispatch(askForHint())),
      KeyZ: fromBoard(() => dispatch(requestRewind())),
      F9: fromBoard(() => dispatch(togglePause())),
      F10: () => dispatch(play({ type: 'toggleInvulnerable' })),
    },
    enabled,
  )
}
