import { seededDraws } from '../../../lib/random'
import { apply } from '../../../rules/apply'
import type { WaveResult } from '../../../rules/battle/wave'
import type { Command } from '../../../rules/commands'
import { finishWave } from '../../../rules/finishWave'
import { recordWave } from '../../../rules/recording'
import type { AppThunk } from '../../app/store'
import { noticed } from '../notices/noticesSlice'
import { runChanged } from './runActions'
import { selectRun } from './runSelectors'

/** Plays a command, or tells the player why it was refused. */
export const play =
  (command: Command): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    const outcome = apply(run, command, seededDraws(run.settings.seed))
    dispatch('refusal' in outcome ? noticed({ type: 'refused', ...outcome }) : runChanged({ ...outcome, command }))
  }

export const endWave =
  (result: WaveResult): AppThunk =>
  (dispatch, getState) => {
    const change = finishWave(selectRun(getState()), result)
    dispatch(runChanged({ ...change, wave: recordWave(result, change.run) }))
  }
