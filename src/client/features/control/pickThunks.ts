import { sameHex, type Hex } from '../../../lib/hex'
import { phaseRefusal } from '../../../rules/apply'
import { isCandidate } from '../../../rules/build/keep'
import { towerAt } from '../../../rules/build/towers'
import type { CommandOf } from '../../../rules/commands'
import { oreAt } from '../../../rules/energy/ore'
import { poursAt } from '../../../rules/pours/pour'
import type { Board, Run } from '../../../rules/run'
import type { AppThunk } from '../../app/store'
import type { BoardPick } from '../../scene/contract'
import { commandWith } from '../pours/holding'
import { markIngredient } from '../recipes/craftThunks'
import { selectRun } from '../run/runSelectors'
import { play } from '../run/runThunks'
import { fingerAimed, selected } from './controlSlice'
import type { ControlState } from './controlState'
import { cancel, requestRemoval, toggleTool } from './controlThunks'
import { errandTo } from './errand'
import { invitesStone } from './intent'
import { sendKeeper } from './keeperThunks'
import { pickForCraft, pickForLink, pickNoTile } from './toolPicks'

const hasDetails = (board: Board, at: Hex): boolean =>
  Boolean(towerAt(board, at) ?? oreAt(board.ore, at) ?? poursAt(board, at)[0])

/** Opens the details of the tower, the puddle or the ore on a hex, and closes them if it has none. */
export const inspect =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const { board } = selectRun(getState())
    dispatch(selected(hasDetails(board, at) ? { at } : undefined))
  }

/** Marks a stone to be kept, or lets it go, in the select phase; otherwise shows its details. */
export const pickTower =
  (at: Hex): AppThunk =>
  (dispatch, getState) => {
    const { board, phase } = selectRun(getState())
    const tower = towerAt(board, at)
    if (phase.name === 'select' && tower && isCandidate(tower)) dispatch(play({ type: 'toggleKeep', at }))
    dispatch(inspect(at))
  }

/** A finger hides the hex that it lands on, so its first tap only aims. */
const aimOrPlay =
  (command: CommandOf<'place' | 'conjure' | 'buyMiner' | 'pour' | 'mop'>, touch: boolean): AppThunk =>
  (dispatch, getState) => {
    const { aimed, cursor } = getState().control
    const confirmed = !touch || (aimed && cursor !== undefined && sameHex(cursor, command.at))
    dispatch(confirmed ? play(command) : fingerAimed(command.at))
  }

/** The figure takes no pick that another tool waits for, nor the tap that confirms an aim. */
const isFreeForKeeper = (run: Run, { tool, aimed, cursor }: ControlState, at: Hex | undefined): boolean =>
  !phaseRefusal(run, 'walk') &&
  ['stone', 'keeper'].includes(tool.type) &&
  !(aimed && cursor && at && sameHex(cursor, at))

/** What a click, a tap, a long press or Enter on the board means, given the phase and the tool in hand. */
export const pickOnBoard =
  ({ at, obstacle, enemy, keeper, button, touch, shift }: BoardPick): AppThunk =>
  (dispatch, getState) => {
    const run = selectRun(getState())
    const { control } = getState()
    const { tool, hint } = control
    const tower = at && towerAt(run.board, at)

    if (enemy !== undefined) return void dispatch(selected({ enemy }))
    if (keeper && button === 'primary' && isFreeForKeeper(run, control, at)) return dispatch(toggleTool('keeper'))
    if (!at) return dispatch(pickNoTile(obstacle, button === 'primary'))
    if (button === 'hold') return dispatch(inspect(at))
    if (shift && tower && !phaseRefusal(run, 'craft')) return dispatch(markIngredient(tower, button === 'primary'))
    if (button === 'secondary') {
      if (poursAt(run.board, at).length > 0 && !phaseRefusal(run, 'mop')) return dispatch(requestRemoval(at))
      if (tool.type !== 'stone') return void dispatch(cancel())
      return dispatch(tower && !phaseRefusal(run, 'remove') ? requestRemoval(at) : inspect(at))
    }
    const errand = errandTo(run, control, at)
    if (errand) return dispatch(sendKeeper(errand))
    if (tool.type === 'link') return dispatch(pickForLink(at, tool.from))
    if (tool.type === 'craft') return dispatch(pickForCraft(tower, tool.picks))
    if (tool.type === 'miner') return dispatch(aimOrPlay({ type: 'buyMiner', at }, touch))
    if (tool.type === 'pour') return dispatch(aimOrPlay(commandWith(tool.holding, at), touch))
    if (tool.type === 'conjure') return dispatch(aimOrPlay({ type: 'conjure', at, kind: tool.kind }, touch))
    if (hint?.command.type === 'pour' && sameHex(hint.command.at, at)) return dispatch(play(hint.command))
    if (invitesStone(run, at)) return dispatch(aimOrPlay({ type: 'place', at }, touch))
    // With nothing to show and nothing to close, the rules say why no stone lands.
    const idle = !hasDetails(run.board, at) && !control.selection
    dispatch(idle ? play({ type: 'place', at }) : pickTower(at))
  }
