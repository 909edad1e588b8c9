import { playRun } from '../../src/bot/playRun'
import { randomBot } from '../../src/bot/randomBot'
import { seededDraws } from '../../src/lib/random'
import { apply } from '../../src/rules/apply'
import type { Command } from '../../src/rules/commands'
import { newRun } from '../../src/rules/newRun'
import { newRecording } from '../../src/rules/recording'
import { fightWave } from '../../src/rules/replay'
import type { RunSettings } from '../../src/rules/run'
import { decodeSave, encodeSave, type SavedGame } from '../../src/save/saveFile'

export const newGame = (settings: RunSettings): SavedGame => ({
  run: newRun(settings, seededDraws(settings.seed)),
  recording: newRecording(),
  tick: 0,
})

export function afterCommand({ run, recording }: SavedGame, command: Command): SavedGame {
  const outcome = apply(run, command, seededDraws(run.settings.seed))
  if ('refusal' in outcome) throw new Error(`${command.type} was refused: ${outcome.refusal.code}`)
  return { run: outcome.run, recording: { ...recording, commands: [...recording.commands, command] }, tick: 0 }
}

export function afterWave({ run, recording }: SavedGame): SavedGame {
  const fought = fightWave(run, seededDraws(run.settings.seed))
  return { run: fought.run, recording: { ...recording, waves: [...recording.waves, fought.record] }, tick: 0 }
}

/** A bot's game at its start, after each command and after each wave. */
export function momentsOf(seed: string, waves: number): SavedGame[] {
  const settings = { mode: 'classic', seed } as const
  let game = newGame(settings)
  const moments = [game]
  for (const command of playRun(settings, randomBot, waves).recording.commands) {
    moments.push((game = afterCommand(game, command)))
    if (game.run.phase.name === 'wave') moments.push((game = afterWave(game)))
  }
  return moments
}

export function loaded(text: string): SavedGame {
  const decoded = decodeSave(text)
  if ('problem' in decoded) throw new Error(`The save was refused: ${JSON.stringify(decoded.problem)}`)
  return decoded.game
}

export const reloaded = (game: SavedGame): SavedGame => loaded(encodeSave(game))
