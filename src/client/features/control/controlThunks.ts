import { PRIORITIES } from '../../../content/attacks'
import { TOWERS } from '../../../content/towers'
import type { Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { phaseRefusal } from '../../../rules/apply'
import { towerAt } from '../../../rules/build/towers'
import { suppliesOf } from '../../../rules/energy/supply'
import { poursAt } from '../../../rules/pours/pour'
import { preview, refusalOf } from '../../../rules/preview'
import type { Board } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import { roundStones } from '../hud/roundStones'
import { noticed } from '../notices/noticesSlice'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { asked, selected, toolTaken } from './controlSlice'

function isAllDark(board: Board): boolean {
  const supplies = suppliesOf(board)
  const fighters = board.towers.filter(({ kind }) => TOWERS[kind].attack)
  return fighters.length > 0 && !fighters.some(({ id }) => supplies.has(id))
}

/** An Opal looks like any other gem, and kept alone in the first round it loses the run. */
export const hasOnlyAuras = ({ towers }: Board): boolean =>
  towers.some(({ kind }) => TOWERS[kind].aura) && !towers.some(({ kind }) => TOWERS[kind].attack)

/** A wall or a puddle goes at once; a tower is worth a question. */
export const requestRemoval =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    if (poursAt(run.board, at).length > 0) return dispatch(play({ type: 'mop', at }))
    const command = { type: 'remove', at } as const
    const costly = towerAt(run.board, at)?.kind !== 'WALL' && !refusalOf(run, command)
    dispatch(costly ? asked(command) : play(command))
  }

/** A wave is worth a question when there are gems on the board, and not one of them would fire. */
export const requestWave = (): AppThunk => (dispatch, getState) => {
  const command = { type: 'startWave' } as const
  const outlook = preview(selectRun(getState()), command)
  if ('board' in outlook && hasOnlyAuras(outlook.board)) dispatch(asked({ type: 'unarmed' }))
  else dispatch('board' in outlook && isAllDark(outlook.board) ? asked(command) : play(command))
}

/** Keeps the stone at this place in the tray, or lets it go, and tells whether the digits are the tray's just now. */
export const toggleStone =
  (place: number): AppThunk<boolean> =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    if (run.phase.name !== 'select' || run.settings.mode === 'practice') return false
    const stone = roundStones(run)[place - 1]
    if (stone) dispatch(play({ type: 'toggleKeep', at: stone.at }))
    return true
  }

export const toggleTool =
  (type: 'link' | 'keeper'): AppThunk =>
  (dispatch, getState) => {
    const refusal = phaseRefusal(selectRun(getState()), type === 'link' ? 'relink' : 'walk')
    if (refusal) dispatch(noticed({ type: 'refused', refusal }))
    else dispatch(toolTaken({ type: getState().control.tool.type === type ? 'stone' : type }))
  }

/** Moves a tower on to its next target priority, with its panel open to show which. */
export const cyclePriority =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const tower = towerAt(selectRun(getState()).board, at)
    const next = (PRIORITIES.findIndex((priority) => priority === tower?.priority) + 1) % PRIORITIES.length
    if (tower) dispatch(selected({ at }))
    dispatch(play({ type: 'setPriority', at, priority: required(PRIORITIES[next]) }))
  }

/** Puts down the tool, the aim, the marks, the hint and the selection, and tells whether there were any. */
export const cancel = (): AppThunk<boolean> => (dispatch, getState) => {
  const { tool, aimed, marked, selection, hint, thinking } = getState().control
  dispatch(toolTaken({ type: 'stone' }))
  return tool.type !== 'stone' || aimed || marked.length > 0 || Boolean(selection ?? hint ?? thinking)
}
