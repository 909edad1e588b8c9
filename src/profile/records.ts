import { MODE_SPECS } from '../content/modes'
import { worldOf } from '../rules/map/terrain'
import type { Run, RunSettings } from '../rules/run'
import type { PlayedRun } from './playedRun'

/** How far a run got. */
export interface Result {
  id: string
  /** When it ended, in milliseconds since 1970. */
  at: number
  settings: RunSettings
  /** Waves cleared. */
  waves: number
  health: number
}

/** Each day's Daily has a record of its own, and the oldest are let go. */
export const MOST_DAILY_RECORDS = 100

export const resultOf = ({ id, run: { settings, player } }: PlayedRun, at: number): Result => ({
  id,
  at,
  settings,
  waves: player.totals.wavesCleared,
  health: player.health,
})

export const hasEnded = ({ phase }: Run): boolean => phase.name === 'won' || phase.name === 'lost'

/** A run that was won stays won, however its endless waves end. */
export const isWin = ({ settings, waves }: Pick<Result, 'settings' | 'waves'>): boolean =>
  waves >= MODE_SPECS[settings.mode].winningWave

/** Runs of one contest compete for one record. */
function contestOf(settings: RunSettings): string {
  const { mode, difficulty, seed } = settings
  if (mode === 'daily') return `${mode} ${difficulty} ${seed}`
  return `${mode} ${worldOf(settings)} ${mode === 'campaign' ? difficulty : ''}`
}

export const recordFor = (records: readonly Result[], settings: RunSettings): Result | undefined =>
  records.find((record) => contestOf(record.settings) === contestOf(settings))

const beats = (result: Result, record: Result): boolean =>
  (result.waves - record.waves || result.health - record.health) > 0

/** More waves take a record, or as many with more health. */
export function withRecord(records: Result[], result: Result): Result[] {
  const standing = recordFor(records, result.settings)
  if (result.waves === 0 || (standing && !beats(result, standing))) return records
  const all = [result, ...records.filter((record) => record !== standing)].sort((a, b) => b.at - a.at)
  const expired = all.filter(({ settings }) => settings.mode === 'daily').slice(MOST_DAILY_RECORDS)
  return all.filter((record) => !expired.includes(record))
}
