import { seededDraws } from '../../../lib/random'
import { apply } from '../../../rules/apply'
import { runBattle } from '../../../rules/battle/stepBattle'
import { startBattle, waveResult } from '../../../rules/battle/wave'
import type { Command } from '../../../rules/commands'
import { finishWave } from '../../../rules/finishWave'
import type { Run } from '../../../rules/run'
import type { SavedGame } from '../../../save/saveFile'
import { isletRun } from './islet'
import { SCRIPT } from './script'

function played(before: Run, command: Command): Run {
  const draws = seededDraws(before.settings.seed)
  const fought = (run: Run): Run => finishWave(run, waveResult(run, runBattle(startBattle(run, draws)))).run
  const outcome = apply(before.phase.name === 'wave' ? fought(before) : before, command, draws)
  if ('refusal' in outcome) throw new Error(`The tutorial's "${command.type}" was refused: ${outcome.refusal.code}`)
  return outcome.run
}

/** The tutorial after this many of its moves. A wave that the last one started is at its beginning. */
export function gameAfter(moves: number): SavedGame {
  const commands = SCRIPT.slice(0, moves).map(({ command }) => command)
  const run = commands.reduce(played, isletRun())
  return {
    id: 'tutorial',
    run,
    roundStart: run,
    recording: { rules: null, assisted: false, commands, waves: [] },
    tick: 0,
  }
}
