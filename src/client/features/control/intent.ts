import { createSelector } from '@reduxjs/toolkit'
import { sameHex, type Hex } from '../../../lib/hex'
import { keepsOwed } from '../../../rules/build/keep'
import { isOldWall, towerAt } from '../../../rules/build/towers'
import type { Command, Refused } from '../../../rules/commands'
import { preview, type Preview } from '../../../rules/preview'
import type { Run } from '../../../rules/run'
import type { AppState } from '../../app/store'
import { craftCommand } from '../recipes/craftPlan'
import { selectRun } from '../run/runSelectors'
import type { ControlState } from './controlSlice'
import { errandTo } from './errand'

/** Whether a click here is meant as a stone, rather than as a look at what stands there. */
export function invitesStone({ phase, board }: Run, at: Hex): boolean {
  const tower = towerAt(board, at)
  return phase.name === 'build' && (!tower || isOldWall(tower))
}

function intendedCommand(
  run: Run,
  tool: ControlState['tool'],
  cursor: Hex | undefined,
  hinted: Command | undefined,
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
  ],
  (run, tool, cursor, hint, level): Intent | undefined => {
    const at = cursor && errandTo(run, { tool, level, hint }, cursor)
    const command: Command | undefined = at ? { type: 'walk', at } : intendedCommand(run, tool, cursor, hint?.command)
    return command && { command, outlook: preview(run, command) }
  },
)
