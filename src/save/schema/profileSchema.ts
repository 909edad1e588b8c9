import * as z from 'zod/mini'
import { ACHIEVEMENTS } from '../../content/achievements'
import { ENEMY_KINDS } from '../../content/enemies'
import { CRAFTED_KINDS } from '../../content/towers'
import { HISTORY } from '../../profile/history'
import { COUNTERS, LARGEST_COUNT, MOST_LEDGER_RUNS } from '../../profile/ledger'
import type { Career } from '../../profile/profile'
import { MOST_DAILY_RECORDS } from '../../profile/records'
import { recordingSchema } from './recordingSchema'
import { settingsSchema } from './runSchema'
import { countSchema, healthSchema, listOf, wholeNumber } from './values'

/** The end of the year 9999: any later could not be shown as a date. */
const LATEST_TIME = 253_402_300_799_999

const time = wholeNumber(0, LATEST_TIME)
const runId = z.string().check(z.regex(/^[\w-]{1,64}$/))

/** The same schema for each key. Other keys are dropped, so a row can leave a table without a migration. */
const each = <Key extends string, Value extends z.ZodMiniType>(keys: readonly Key[], value: Value) =>
  z.object(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>)

const tally = each(COUNTERS, z._default(wholeNumber(0, LARGEST_COUNT), 0))
const result = { id: runId, at: time, settings: settingsSchema, waves: countSchema, health: healthSchema }
const standing = z.object({ progress: countSchema, earned: z.optional(z.object({ at: time, run: runId })) })

export const careerSchema: z.ZodMiniType<Career> = z.object({
  profile: z.object({
    records: listOf(z.object(result), 2 * MOST_DAILY_RECORDS),
    history: listOf(z.object({ ...result, recording: recordingSchema }), HISTORY.runs),
    met: listOf(z.enum(ENEMY_KINDS), ENEMY_KINDS.length),
    crafted: listOf(z.enum(CRAFTED_KINDS), CRAFTED_KINDS.length),
    ledger: z.object({ lifetime: tally, runs: listOf(z.object({ id: runId, counted: tally }), MOST_LEDGER_RUNS) }),
  }),
  achievements: each(
    ACHIEVEMENTS.map(({ id }) => id),
    z.optional(standing),
  ),
})
