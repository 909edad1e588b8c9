import { open, PATHS } from '../../app/navigation'
import type { AppThunk } from '../../app/store'
import { pauseSet } from './battleSlice'

/** Freezes a wave where it stands, so that it can be looked over. Between waves there is only the pause screen. */
export const togglePause = (): AppThunk => (dispatch, getState) => {
  const { phase, battle } = getState()
  if (phase?.name === 'wave') dispatch(pauseSet(!battle.paused))
  else open(PATHS.pause)
}

/** For when the player cannot see the board: a wave, if there is one, waits to be resumed. */
export const holdWave = (): AppThunk => (dispatch, getState) => {
  if (getState().phase?.name === 'wave') dispatch(pauseSet(true))
}
