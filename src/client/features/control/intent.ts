import { createSelector } from '@reduxjs/toolkit'
import { sameHex, type Hex } from '../../../lib/hex'
import { keepsOwed } from '../../../rules/build/keep'
import { isOldWall, towerAt } from '../../../rules/build/towers'
import type { Command, Refused } from '../../../rules/commands'
import { poursAt } from '../../../rules/pours/pour'
import { preview, type Preview } from '../../../rules/preview'
import type { Run } from '../../../rules/run'
import type { AppState } from '../../app/store'
import { commandWith } from '../pours/holding'
import { craftCommand } from '../recipes/craftPlan'
import { selectRun } from '../run/runSelectors'
import type { ControlState } from './controlState'
import { errandTo } from './errand'

/** Whether a click here is meant as a stone, rather than as a look at what stands there. */
export function invitesStone({ phase, board }: Run, at: Hex): boolean {
  const tower = towerAt(board, at)
  return phase.name === 'build' && (tower ? isOldWall(tower) : poursAt(board, at).length === 0)
}

function intendedCommand(
  run: Run,
  tool: ControlState['tool'],
  cursor: Hex | undefined,
  hinted: Command | undefined,
  aimed: boolean,
): Command | undefined {
  switch (tool.type) {
    case 'craft':
      return craftCommand(run.board, tool.picks)
    case 'link':
      return tool.from && cursor && towerAt(run.board, cursor) && !sameHex(tool.from, cursor)
        ? { type: 'relink', at: tool.from, to: cursor }
        : undefined
    case 'conjure':
      return cursor && { type: 'conjure', at: cursor, kind: tool.kind }
    case 'miner':
      return cursor && { type: 'buyMiner', at: cursor }
    case 'pour':
      // The mouse rests on each pour as it lands, which is no attempt to pour it again.
      return cursor && (aimed || !poursAt(run.board, cursor).some(({ element }) => element === tool.holding))
        ? commandWith(tool.holding, cursor)
        : undefined
    case 'keeper':
      return undefined
    case 'stone':
      if (cursor && invitesStone(run, cursor)) return { type: 'place', at: cursor }
      return hinted ?? (run.phase.name === 'select' && keepsOwed(run) === 0 ? { type: 'startWave' } : undefined)
  }
}

/** The command that the player is about to give, and what would come of it. */
export interface Intent {
  command: Command
  outlook: Preview | Refused
}

export const selectIntent = createSelector(
  [
    selectRun,
    (state: AppState) => state.control.tool,
    (state: AppState) => state.control.cursor,
    (state: AppState) => state.control.hint,
    (state: AppState) => state.control.level,
    (state: AppState) => state.control.aimed,
  ],
  (run, tool, cursor, hint, level, aimed): Intent | undefined => {
    const at = cursor && errandTo(run, { tool, level, hint }, cursor)
    const command: Command | undefined = at
      ? { type: 'walk', at }
      : intendedCommand(run, tool, cursor, hint?.command, aimed)
    return command && { command, outlook: preview(run, command) }
  },
)
