import { advanced } from '../../src/profile/advance'
import { newCareer, type Career } from '../../src/profile/profile'
import type { Result } from '../../src/profile/records'
import type { WaveResult } from '../../src/rules/battle/wave'
import type { Recording } from '../../src/rules/recording'
import type { RunSettings, RunTotals } from '../../src/rules/run'
import type { TestRun } from '../support/aRun'

/** No commands led to a hand-built run, so its recording claims no rules. */
export const recording: Recording = { rules: null, assisted: false, commands: [], waves: [] }

interface Circumstances {
  career?: Career
  id?: string
  assisted?: boolean
  now?: number
}

export const stepped = (
  before: TestRun,
  { run, events }: TestRun,
  { career = newCareer(), id = 'a', assisted = false, now = 1000 }: Circumstances = {},
): Career => advanced(career, { id, before: before.run, run, events, recording: { ...recording, assisted } }, now)

/** The career after the present wave of a run has gone like this. */
export const afterWave = (built: TestRun, result: Partial<WaveResult> = {}, circumstances?: Circumstances): Career =>
  stepped(built, built.skipWave(result), circumstances)

/** At the start of a wave, with every earlier one cleared. */
export const reached = (built: TestRun, wave: number, totals: Partial<RunTotals> = {}): TestRun =>
  built.atWave(wave).player({ totals: { ...built.run.player.totals, wavesCleared: wave - 1, ...totals } })

export const aResult = (result: Partial<Result> = {}, settings: Partial<RunSettings> = {}): Result => ({
  id: 'a',
  at: 1000,
  waves: 5,
  health: 0,
  settings: { mode: 'campaign', difficulty: 'normal', seed: 'vega', ...settings },
  ...result,
})
