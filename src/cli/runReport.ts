import { MODE_SPECS } from '../content/modes'
import { STARTING_HEALTH } from '../content/round'
import type { CraftedKind } from '../content/towers'
import { sum } from '../lib/maths'
import { hashRun, type WaveRecord } from '../rules/recording'
import type { Run, RunSettings } from '../rules/run'
import { table } from './table'

/** A run as `simulate` and `replay` print it. */
export interface RunReport {
  seed: string
  outcome: 'won' | 'lost' | 'stopped'
  wavesCleared: number
  health: number
  ticks: number
  hash?: string
  crafted?: CraftedKind[]
  waves: readonly WaveRecord[]
}

/** As much as the records of its waves tell of a run, without playing it. */
export function reportOfRecords({ mode, seed }: RunSettings, waves: readonly WaveRecord[]): RunReport {
  const health = waves.at(-1)?.health ?? STARTING_HEALTH
  const wavesCleared = waves.filter((wave) => wave.health > 0).length
  const outcome = health === 0 ? 'lost' : wavesCleared >= MODE_SPECS[mode].winningWave ? 'won' : 'stopped'
  return { seed, outcome, wavesCleared, health, ticks: sum(waves.map((wave) => wave.ticks)), waves }
}

export function reportOfRun(run: Run, records: readonly WaveRecord[]): RunReport {
  const { waves, ...summary } = reportOfRecords(run.settings, records)
  return { ...summary, hash: hashRun(run), crafted: run.player.totals.crafted, waves }
}

export const runsTable = (reports: readonly RunReport[]): string =>
  table(
    reports.map(({ seed, outcome, wavesCleared, health, ticks, hash, crafted }) => ({
      // Quoted, as a seed may be empty or hold anything at all.
      seed: JSON.stringify(seed),
      outcome,
      cleared: wavesCleared,
      health,
      ticks,
      hash: hash ?? '?',
      crafted: crafted?.join(' ') ?? '?',
    })),
  )
