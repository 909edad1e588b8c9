import type { AppThunk } from '../../app/store'
import { holdingTaken, toolTaken } from '../control/controlSlice'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { HOLDINGS, obstacleToHolding, type Holding } from './holding'

/** Takes a liquid or the mop in hand. Nothing is paid until it is poured. */
export const takeHolding =
  (holding: Holding): AppThunk =>
  (dispatch, getState) => {
    const refusal = obstacleToHolding(selectRun(getState()), holding)
    dispatch(refusal ? noticed({ type: 'refused', refusal }) : holdingTaken(holding))
  }

/** Takes the first thing in the tray that can be used, or puts the tool down. */
export const togglePouring = (): AppThunk => (dispatch, getState) => {
  const usable = HOLDINGS.find((holding) => !obstacleToHolding(selectRun(getState()), holding))
  dispatch(getState().control.tool.type === 'pour' ? toolTaken({ type: 'stone' }) : takeHolding(usable ?? HOLDINGS[0]))
}

/** Takes what is at this place in the tray, and tells whether the digits are the tray's just now. */
export const takeFromTray =
  (place: number): AppThunk<boolean> =>
  (dispatch, getState) => {
    if (getState().control.tool.type !== 'pour') return false
    const holding = HOLDINGS[place - 1]
    if (holding) dispatch(takeHolding(holding))
    return true
  }
