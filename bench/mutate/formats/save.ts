import assert from 'node:assert/strict'
import { randomBot } from '../../../src/bot/randomBot'
import { pick, seededDraws, type Random } from '../../../src/lib/random'
import { advanced } from '../../../src/profile/advance'
import { newCareer } from '../../../src/profile/profile'
import { apply } from '../../../src/rules/apply'
import type { Change, Command } from '../../../src/rules/commands'
import { RULES_VERSION, type Recording } from '../../../src/rules/recording'
import { fightWave } from '../../../src/rules/replay'
import { rewound, roundStartOf } from '../../../src/rules/rewind'
import { encodeProfile } from '../../../src/save/profileFile'
import { decodeSave, encodeSave, type SavedGame } from '../../../src/save/saveFile'
import { ACCEPTED, assertAlike, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

/** Far more than a round takes. */
const MOST_MOVES = 50

function changed(game: SavedGame, { run, events }: Change, recorded: Partial<Recording>): SavedGame {
  const next = {
    ...game,
    run,
    roundStart: roundStartOf(run, game.roundStart),
    recording: { ...game.recording, ...recorded },
    tick: 0,
  }
  encodeProfile(advanced(newCareer(), { ...next, before: game.run, events }, 0))
  return next
}

function afterCommand(game: SavedGame, command: Command): SavedGame {
  const outcome = apply(game.run, command, seededDraws(game.run.settings.seed))
  if ('refusal' in outcome) throw new Error(`The round cannot go on: ${command.type} is ${outcome.refusal.code}`)
  return changed(game, outcome, { commands: [...game.recording.commands, command] })
}

/** The game after each move of the random bot, and after the wave that they lead to. */
function roundFrom(start: SavedGame, random: Random): SavedGame[] {
  let game = start
  const moments = [game]
  while (game.run.phase.name === 'build' || game.run.phase.name === 'select') {
    assert(moments.push((game = afterCommand(game, randomBot(game.run, random)))) < MOST_MOVES, 'The round never ends')
  }
  if (game.run.phase.name !== 'wave') return moments
  const fought = fightWave(game.run, seededDraws(game.run.settings.seed))
  return [...moments, changed(game, fought, { waves: [...game.recording.waves, fought.record] })]
}

/** A fixture, and the same game as its stones are chosen and as its wave starts. */
function phasesOf(text: string): string[] {
  const decoded = decodeSave(text)
  assert('game' in decoded)
  return [text, ...roundFrom(decoded.game, seededDraws('sample')()).slice(-3, -1).map(encodeSave)]
}

/** A save from other rules is linked afresh, and its recording need not add up: so more mutants are played. */
const fromOtherRules = (text: string): string => text.replace(`"rules":${RULES_VERSION}`, '"rules":0')

/** Played to the end of its round, counted in the profile, rewound, and saved each time. */
export function save(): Format {
  const samples = fixtures('save-v1', 'campaign-save-v1', 'pours-save-v1', 'cavern-save-v1', 'river-save-v1').flatMap(
    phasesOf,
  )
  return {
    mutant: (random) => mutated(pick(random, [String, fromOtherRules])(pick(random, samples)), random),
    take(text, random) {
      const decoded = decodeSave(text)
      if ('problem' in decoded) return decoded.problem.code
      const { game } = decoded
      assertAlike(decodeSave(encodeSave(game)), decoded)
      encodeSave({ ...game, run: game.roundStart, recording: rewound(game.recording, game.roundStart), tick: 0 })
      roundFrom(game, random).slice(-2).forEach(encodeSave)
      return ACCEPTED
    },
  }
}
