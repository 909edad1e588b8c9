import { markKeeps, plainKeeps } from '../../src/bot/planner/choosing'
import { ALL_SKILLS } from '../../src/bot/planner/planner'
import { situationOf } from '../../src/bot/planner/situation'
import { seatCommand } from '../../src/bot/seatBot'
import { finishingMove } from '../../src/match/autoFinish'
import type { Run } from '../../src/rules/run'

/** The planner's move for a player who only places and keeps. The earliest stones would lose one first wave in eight. */
export function plainMove(run: Run) {
  if (run.phase.name === 'build') {
    const planned = seatCommand(run)
    return planned.type === 'place' ? planned : finishingMove(run)
  }
  const situation = situationOf(run, ALL_SKILLS)
  return markKeeps(situation, plainKeeps(situation))?.command ?? finishingMove(run)
}
