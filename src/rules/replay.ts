import { hashData } from '../lib/hash'
import { seededDraws, type DrawSource } from '../lib/random'
import { apply } from './apply'
import { runBattle } from './battle/stepBattle'
import { startBattle, waveResult } from './battle/wave'
import type { Change, Refusal } from './commands'
import { finishWave } from './finishWave'
import { newRun } from './newRun'
import { recordWave, RULES_VERSION, type Recording, type WaveRecord } from './recording'
import type { Run, RunSettings } from './run'

export interface Replay {
  settings: RunSettings
  recording: Recording
}

/** Playing stops at the first difference, so `run` and `waves` are as far as it got. */
export type Playback =
  | { verdict: 'otherRules' }
  | { verdict: 'matches'; run: Run; waves: WaveRecord[] }
  | { verdict: 'differs'; run: Run; waves: WaveRecord[]; wave: number }
  /** `command` is an index into the recording's commands. */
  | { verdict: 'refused'; run: Run; waves: WaveRecord[]; command: number; refusal: Refusal }

/** Fights the wave that a run has started, from its first tick to its last. */
export function fightWave(run: Run, draws: DrawSource): Change & { record: WaveRecord } {
  const result = waveResult(run, runBattle(startBattle(run, draws)))
  const change = finishWave(run, result)
  return { ...change, record: recordWave(result, change.run) }
}

/** Plays a recording again and compares each wave with its record. A last wave that has no record is not fought. */
export function playReplay({ settings, recording }: Replay): Playback {
  if (recording.rules !== RULES_VERSION) return { verdict: 'otherRules' }

  const draws = seededDraws(settings.seed)
  const waves: WaveRecord[] = []
  let run = newRun(settings, draws)
  for (const [index, command] of recording.commands.entries()) {
    const outcome = apply(run, command, draws)
    if ('refusal' in outcome) return { verdict: 'refused', run, waves, command: index, refusal: outcome.refusal }
    run = outcome.run

    const expected = recording.waves[waves.length]
    if (run.phase.name !== 'wave' || !expected) continue
    const { run: after, record } = fightWave(run, draws)
    run = after
    waves.push(record)
    if (hashData(record) !== hashData(expected)) return { verdict: 'differs', run, waves, wave: record.wave }
  }
  const neverFought = recording.waves[waves.length]
  return neverFought ? { verdict: 'differs', run, waves, wave: neverFought.wave } : { verdict: 'matches', run, waves }
}
