import { withoutSeed } from '../../../bot/bot'
import { phaseRefusal } from '../../../rules/apply'
import type { AppThunk } from '../../app/store'
import { hintAsked, hintGiven } from '../control/controlSlice'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'

/** Asks the planner, which is downloaded only now and is told no seed, so that it cannot know a draw. */
export const askForHint = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  const run = selectRun(getState())
  // The planner moves in the phases that allow crafting.
  const refusal = phaseRefusal(run, 'craft')
  if (refusal) return void dispatch(noticed({ type: 'refused', refusal }))

  dispatch(hintAsked())
  const planner = await import('../../../bot/planner/planner').catch(() => undefined)
  // The player may have moved on, or cancelled, in the meantime.
  if (!getState().control.thinking || selectRun(getState()) !== run) return
  dispatch(hintGiven(planner?.planMove(withoutSeed(run))))
  if (!planner) dispatch(noticed({ type: 'hintNotLoaded' }))
}
