import { plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import type { World } from '../../src/content/worlds'
import { seededDraws } from '../../src/lib/random'
import { apply } from '../../src/rules/apply'
import { inWorld } from '../../src/rules/map/terrain'
import { newRecording, type Recording } from '../../src/rules/recording'
import type { Run } from '../../src/rules/run'
import { encodeSave } from '../../src/save/saveFile'

/** The planner wins it, so every wave can be reached. */
const SETTINGS = { mode: 'campaign', seed: 'star129', difficulty: 'easy' } as const

export const saveOf = (
  run: Run,
  roundStart = run,
  recording: Recording = { ...newRecording(), rules: null },
  tick = 0,
) => encodeSave({ id: 'prepared', run, roundStart, recording, tick })

/** The planner's campaign in a wave's round, stopped as soon as `reached` holds. In a battle, `tick` says how far on. */
export function plannedSave(
  wave: number,
  reached: (phase: Run['phase']) => boolean,
  tick = 0,
  world: World = 'meadow',
): string {
  const bot = plannerBot()
  const draws = seededDraws(SETTINGS.seed)
  const { run: roundStart, recording } = playRun({ ...SETTINGS, ...inWorld(world) }, bot, wave - 1)
  let run = roundStart
  while (!reached(run.phase)) {
    const command = bot(run, draws('bot'))
    const outcome = apply(run, command, draws)
    if ('refusal' in outcome) throw new Error(`${command.type} was refused in wave ${wave}`)
    recording.commands.push(command)
    run = outcome.run
  }
  return saveOf(run, roundStart, recording, tick)
}
