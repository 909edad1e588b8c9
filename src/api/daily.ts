import * as z from 'zod/mini'
import { dailySeed, MODE_SPECS } from '../content/modes'
import { sum } from '../lib/maths'
import { TICKS_PER_SECOND } from '../rules/battle/time'
import type { Refusal } from '../rules/commands'
import type { WaveRecord } from '../rules/recording'
import type { Replay } from '../rules/replay'
import type { RunSettings } from '../rules/run'

/** GET gives today's `Board`, and `<route>/<day>` another day's. POST a `Submission` to get a `Receipt`. */
export const DAILY_ROUTE = 'api/daily'

export const DAILY_LIMITS = {
  bytes: 500_000,
  commands: 5000,
  waves: MODE_SPECS.daily.lastWave,
  /** A day's board takes runs for this many days after its own, so that midnight cuts no run off. */
  daysOfGrace: 1,
}

/** All that a run's settings may be. `day` is a UTC date, as in 2026-07-07. */
export const dailySettings = (day: string): RunSettings => ({
  mode: 'daily',
  difficulty: 'normal',
  seed: dailySeed(day),
})

export const POINTS = { wave: 1000, kill: 1, health: 100, parSeconds: 1200 }

export interface DailyResult {
  score: number
  /** Cleared. */
  waves: number
  health: number
  kills: number
  ticks: number
}

/** Of a run that has ended. Only a victory is paid for speed, or it would pay to lose quickly. */
export function dailyResult(fought: readonly WaveRecord[]): DailyResult {
  const waves = fought.filter(({ health }) => health > 0).length
  const health = fought.at(-1)?.health ?? 0
  const kills = sum(fought.map((wave) => wave.kills))
  const ticks = sum(fought.map((wave) => wave.ticks))
  const speed = health > 0 ? Math.max(0, POINTS.parSeconds - Math.ceil(ticks / TICKS_PER_SECOND)) : 0
  const score = waves * POINTS.wave + kills * POINTS.kill + health * POINTS.health + speed
  return { score, waves, health, kills, ticks }
}

export interface Submission extends Replay {
  name: string
}

const rowSchema = z.object({
  place: z.number(),
  name: z.string(),
  score: z.number(),
  waves: z.number(),
  health: z.number(),
})

const daySchema = z.iso.date()

export const isDay = (text: string): boolean => daySchema.safeParse(text).success

export const boardSchema = z.object({
  day: daySchema,
  /** By the server's clock. */
  today: daySchema,
  /** How many people have a row. */
  players: z.number(),
  top: z.array(rowSchema),
  /** The asker's row, whether or not it is among the top. */
  own: z.optional(rowSchema),
  /** The nearest days that have a board. Today always has one. */
  earlier: z.optional(daySchema),
  later: z.optional(daySchema),
})

/** The score of the run that was sent, and the board as it stands now. */
export const receiptSchema = z.object({ score: z.number(), board: boardSchema })

export type BoardRow = z.infer<typeof rowSchema>
export type Board = z.infer<typeof boardSchema>
export type Receipt = z.infer<typeof receiptSchema>

export type DailyRefusal =
  | { code: 'dailyTooManyCommands' | 'dailyTooManyWaves'; most: number }
  /** `move` counts from 1. */
  | { code: 'dailyIllegalMove'; move: number; cause: Refusal['code'] }
  | { code: 'dailyOtherResult'; wave: number }
  | {
      code:
        | 'dailyNoSuchDay'
        | 'dailyNotYet'
        | 'dailyClosed'
        | 'dailyOtherSetup'
        | 'dailyOtherRules'
        | 'dailyRewound'
        | 'dailyUnfinished'
        | 'dailyNoWaves'
        | 'dailySentAlready'
        | 'dailyCopied'
        | 'dailyBusy'
        | 'dailyTooHeavy'
        | 'dailyCheckFailed'
    }
