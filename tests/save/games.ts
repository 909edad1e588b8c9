import { playRun } from '../../src/bot/playRun'
import { randomBot } from '../../src/bot/randomBot'
import type { Mode } from '../../src/content/modes'
import { seededDraws } from '../../src/lib/random'
import { apply } from '../../src/rules/apply'
import type { Command } from '../../src/rules/commands'
import { newRun } from '../../src/rules/newRun'
import { newRecording, type Recording } from '../../src/rules/recording'
import { fightWave } from '../../src/rules/replay'
import { rewound, roundStartOf } from '../../src/rules/rewind'
import type { Run, RunSettings } from '../../src/rules/run'
import { decodeSave, encodeSave, type SavedGame } from '../../src/save/saveFile'

export function newGame({
  mode = 'classic',
  seed = 'test',
  difficulty = 'normal',
  ...where
}: Partial<RunSettings>): SavedGame {
  const run = newRun({ mode, seed, difficulty, ...where }, seededDraws(seed))
  return { id: 'a-run', run, roundStart: run, recording: newRecording(), tick: 0 }
}

function advanced(game: SavedGame, run: Run, recorded: Partial<Recording>): SavedGame {
  const roundStart = roundStartOf(run, game.roundStart)
  return { ...game, run, roundStart, recording: { ...game.recording, ...recorded }, tick: 0 }
}

export function afterCommand(game: SavedGame, command: Command): SavedGame {
  const outcome = apply(game.run, command, seededDraws(game.run.settings.seed))
  if ('refusal' in outcome) throw new Error(`${command.type} was refused: ${outcome.refusal.code}`)
  return advanced(game, outcome.run, { commands: [...game.recording.commands, command] })
}

export function afterWave(game: SavedGame): SavedGame {
  const { run, record } = fightWave(game.run, seededDraws(game.run.settings.seed))
  return advanced(game, run, { waves: [...game.recording.waves, record] })
}

export const afterRewind = (game: SavedGame): SavedGame =>
  advanced(game, game.roundStart, rewound(game.recording, game.roundStart))

/** A game at its start, after each command and after each wave. */
export function momentsAlong(start: SavedGame, commands: readonly Command[]): SavedGame[] {
  let game = start
  const moments = [game]
  for (const command of commands) {
    moments.push((game = afterCommand(game, command)))
    if (game.run.phase.name === 'wave') moments.push((game = afterWave(game)))
  }
  return moments
}

/** The same for a game of the random bot. */
export function momentsOf(seed: string, waves: number, mode?: Mode): SavedGame[] {
  const start = newGame({ mode, seed })
  return momentsAlong(start, playRun(start.run.settings, randomBot, waves).recording.commands)
}

export function loaded(text: string): SavedGame {
  const decoded = decodeSave(text)
  if ('problem' in decoded) throw new Error(`The save was refused: ${JSON.stringify(decoded.problem)}`)
  return decoded.game
}

export const reloaded = (game: SavedGame): SavedGame => loaded(encodeSave(game))
