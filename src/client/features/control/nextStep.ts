import { createSelector } from '@reduxjs/toolkit'
import { ROUND } from '../../../content/round'
import { keepsOwed } from '../../../rules/build/keep'
import type { Run } from '../../../rules/run'
import type { AppState, AppThunk } from '../../app/store'
import { pauseSet } from '../battle/battleSlice'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { asked, skipOffered, toolTaken } from './controlSlice'
import { requestWave } from './controlThunks'
import { selectIntent } from './intent'

/** What the primary button says and does. */
export type NextStep =
  | { type: 'placeMore' | 'skipRest' | 'keepMore'; count: number }
  | {
      type:
        | 'placeHere'
        | 'craft'
        | 'pickWall'
        | 'buyMiner'
        | 'followHint'
        | 'doneWalking'
        | 'done'
        | 'startWave'
        | 'pause'
        | 'resume'
    }

function stepOfPhase(run: Run, paused: boolean, skipping?: boolean): NextStep | undefined {
  switch (run.phase.name) {
    case 'build':
      return { type: skipping ? 'skipRest' : 'placeMore', count: ROUND.stones - run.phase.stonesPlaced }
    case 'select':
      return keepsOwed(run) > 0 ? { type: 'keepMore', count: keepsOwed(run) } : { type: 'startWave' }
    case 'wave':
      return { type: paused ? 'resume' : 'pause' }
    default:
      return undefined
  }
}

export const selectNextStep = createSelector(
  [selectRun, (state: AppState) => state.control, (state: AppState) => state.battle.paused],
  (run, { tool, aimed, hint, skipOffered: skipping }, paused): NextStep | undefined => {
    if (tool.type === 'craft') return { type: 'craft' }
    if (tool.type === 'miner') return { type: aimed ? 'buyMiner' : 'pickWall' }
    if (tool.type === 'keeper') return { type: 'doneWalking' }
    if (tool.type === 'pour' && !aimed) return { type: 'done' }
    if (hint) return { type: 'followHint' }
    return aimed ? { type: 'placeHere' } : stepOfPhase(run, paused, skipping)
  },
)

export const takeNextStep = (): AppThunk => (dispatch, getState) => {
  const step = selectNextStep(getState())
  const intent = selectIntent(getState())
  const { hint } = getState().control
  switch (step?.type) {
    case 'followHint':
      return hint && dispatch(play(hint.command))
    case 'done':
    case 'doneWalking':
      return void dispatch(toolTaken({ type: 'stone' }))
    case 'pickWall':
      return void dispatch(noticed({ type: 'refused', refusal: { code: 'needsOldWall' } }))
    case 'buyMiner':
    case 'placeHere':
    case 'craft':
      return intent && dispatch(play(intent.command))
    case 'placeMore':
      dispatch(skipOffered())
      return void dispatch(noticed({ type: 'pickHex' }))
    case 'skipRest':
      return void dispatch(asked({ type: 'endBuild' }))
    case 'keepMore':
    case 'startWave':
      return dispatch(requestWave())
    case 'pause':
    case 'resume':
      return void dispatch(pauseSet(step.type === 'pause'))
    case undefined:
      return
  }
}
