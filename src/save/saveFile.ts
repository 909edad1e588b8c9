import * as z from 'zod/mini'
import { hashData } from '../lib/hash'
import { settled } from '../rules/energy/links'
import { RULES_VERSION, type Recording } from '../rules/recording'
import type { Run } from '../rules/run'
import { seal, unseal, verified } from './envelope'
import { LIMITS } from './limits'
import { damagedAt, type Unreadable } from './problem'
import { historyFault } from './recordingFault'
import { runFault } from './runFault'
import { recordingSchema } from './schema/recordingSchema'
import { runSchema } from './schema/runSchema'
import { countSchema } from './schema/values'

export interface SavedGame {
  /** Tells this run from others on the same seed, so that the profile counts it once. */
  id: string
  /** In mid-wave, the run as that wave started. */
  run: Run
  /** The run as its present round began, to rewind to. */
  roundStart: Run
  recording: Recording
  /** How far the wave had got; 0 outside a wave. */
  tick: number
}

/** `rules` is the version that wrote the file, which a recording that spans several no longer tells. */
const saveSchema = z.object({
  rules: countSchema,
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  run: runSchema,
  roundStart: runSchema,
  recording: recordingSchema,
  tick: countSchema,
})

/** Other rules would fight the wave differently and might link differently, so both start afresh. */
const underPresentRules = ({ id, run, roundStart, recording }: SavedGame): SavedGame => ({
  id,
  roundStart: { ...roundStart, board: settled(roundStart.board) },
  run: { ...run, board: settled(run.board) },
  recording: { ...recording, rules: null },
  tick: 0,
})

function roundStartFault({ run, roundStart, recording }: SavedGame): string | undefined {
  if (hashData(roundStart.settings) !== hashData(run.settings)) return 'settings'
  if (roundStart.phase.wave !== run.phase.wave) return 'phase'
  // A rewind cuts the recording back to before the wave, and the run would then no longer match it.
  const beforeWave = roundStart.phase.name === 'build' || roundStart.phase.name === 'select'
  return beforeWave || recording.rules === null ? runFault(roundStart) : 'phase'
}

function gameFault(game: SavedGame): string | undefined {
  const { run, roundStart, recording, tick } = game
  const inRun = runFault(run)
  if (inRun) return `run.${inRun}`
  const atStart = roundStartFault(game)
  if (atStart) return `roundStart.${atStart}`
  // Play cannot break this, since each id takes a command. It keeps the ids far from their limit.
  const mostIds = LIMITS.commands + recording.commands.length
  if (run.board.nextTowerId > mostIds) return 'run.board.nextTowerId'
  if (roundStart.board.nextTowerId > mostIds) return 'roundStart.board.nextTowerId'
  if (tick > 0 && run.phase.name !== 'wave') return 'tick'
  // A recording that will never be replayed need not add up.
  const inRecording = recording.rules === null ? undefined : historyFault(recording, run.phase)
  return inRecording && `recording.${inRecording}`
}

export function decodeSave(text: string): { game: SavedGame } | Unreadable {
  const file = unseal('save', saveSchema, text)
  if ('problem' in file) return file

  const { rules, ...saved } = file.contents
  const sameRules = rules === RULES_VERSION && (saved.recording.rules ?? rules) === rules
  const game = sameRules ? saved : underPresentRules(saved)
  const fault = gameFault(game)
  return fault ? damagedAt(fault) : { game }
}

/** Throws if the result could not be loaded again, which is a bug in the caller. */
export const encodeSave = ({ id, run, roundStart, recording, tick }: SavedGame): string =>
  verified(seal('save', { rules: RULES_VERSION, id, tick, run, roundStart, recording }), decodeSave)
