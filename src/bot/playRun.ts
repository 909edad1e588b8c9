import { MODE_SPECS } from '../content/modes'
import { seededDraws } from '../lib/random'
import { apply } from '../rules/apply'
import type { Command } from '../rules/commands'
import { newRun } from '../rules/newRun'
import { newRecording, type Recording } from '../rules/recording'
import { fightWave } from '../rules/replay'
import type { Run, RunSettings } from '../rules/run'
import { withoutSeed, type Bot } from './bot'

/** Lets a bot play until it loses or has cleared `waves`. It plays on after a victory if that is what it takes. */
export function playRun(
  settings: RunSettings,
  bot: Bot,
  waves = MODE_SPECS[settings.mode].winningWave,
): { run: Run; recording: Recording } {
  const draws = seededDraws(settings.seed)
  const random = draws('bot')
  const recording = newRecording()
  let run = newRun(settings, draws)

  while (run.phase.name !== 'lost' && recording.waves.length < Math.min(waves, MODE_SPECS[settings.mode].lastWave)) {
    const command: Command = run.phase.name === 'won' ? { type: 'playOn' } : bot(withoutSeed(run), random)
    const outcome = apply(run, command, draws)
    if ('refusal' in outcome) throw new Error(`The bot's ${command.type} was refused: ${outcome.refusal.code}`)
    recording.commands.push(command)
    run = outcome.run

    if (run.phase.name !== 'wave') continue
    const fought = fightWave(run, draws)
    recording.waves.push(fought.record)
    run = fought.run
  }
  return { run, recording }
}
