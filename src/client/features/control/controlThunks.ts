import type { Hex } from '../../../lib/hex'
import { phaseRefusal } from '../../../rules/apply'
import { towerAt } from '../../../rules/build/towers'
import { preview } from '../../../rules/preview'
import type { AppThunk } from '../../app/store'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { asked, toolTaken } from './controlSlice'

/** A wall goes at once; a tower is worth a question. */
export const requestRemoval =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    const command = { type: 'remove', at } as const
    const costly = towerAt(run.board, at)?.kind !== 'WALL' && !('refusal' in preview(run, command))
    dispatch(costly ? asked(command) : play(command))
  }

export const toggleLinkTool = (): AppThunk => (dispatch, getState) => {
  const refusal = phaseRefusal(selectRun(getState()), 'relink')
  if (refusal) dispatch(noticed({ type: 'refused', refusal }))
  else dispatch(toolTaken({ type: getState().control.tool.type === 'link' ? 'stone' : 'link' }))
}

/** Puts down the tool, the aim, the marks and the selection, and tells whether there were any. */
export const cancel = (): AppThunk<boolean> => (dispatch, getState) => {
  const { tool, aimed, marked, selection } = getState().control
  dispatch(toolTaken({ type: 'stone' }))
  return tool.type !== 'stone' || aimed || marked.length > 0 || selection !== undefined
}
