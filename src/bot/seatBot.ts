import { finishingMove } from '../match/autoFinish'
import type { Command } from '../rules/commands'
import { refusalOf } from '../rules/preview'
import type { Run } from '../rules/run'
import { planMove } from './planner/planner'

/** The next command of a bot that has a seat in a match. It sees what a player would, and its command is legal. */
export function seatCommand(run: Run): Command {
  // A team's purse is the people's to spend.
  const seen = run.settings.online?.mode === 'coop' ? { ...run, player: { ...run.player, gold: 0 } } : run
  const { command } = planMove(seen)
  if (!refusalOf(run, command)) return command
  const move = finishingMove(run)
  return move.type === 'wallUp' ? { type: 'endBuild' } : move
}
