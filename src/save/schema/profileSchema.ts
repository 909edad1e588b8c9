import * as z from 'zod/mini'
import { ACHIEVEMENTS } from '../../content/achievements'
import { ENEMY_KINDS } from '../../content/enemies'
import { CRAFTED_KINDS } from '../../content/towers'
import { HISTORY } from '../../profile/history'
import { COUNTERS, LARGEST_COUNT, MOST_LEDGER_RUNS } from '../../profile/ledger'
import { newPond } from '../../profile/pond'
import { MOST_DISCOVERIES, type Career } from '../../profile/profile'
import { MOST_DAILY_RECORDS } from '../../profile/records'
import { pondSchema } from './pondSchema'
import { recordingSchema } from './recordingSchema'
import { settingsSchema } from './runSchema'
import { countSchema, each, healthSchema, listOf, wholeNumber } from './values'

/** The end of the year 9999: any later could not be shown as a date. */
const LATEST_TIME = 253_402_300_799_999

const time = wholeNumber(0, LATEST_TIME)
const runId = z.string().check(z.regex(/^[\w-]{1,64}$/))

const tally = each(COUNTERS, z._default(wholeNumber(0, LARGEST_COUNT), 0))
const result = { id: runId, at: time, settings: settingsSchema, waves: countSchema, health: healthSchema }
const standing = z.object({ progress: countSchema, earned: z.optional(z.object({ at: time, run: z.optional(runId) })) })

const journal = listOf(z.string().check(z.regex(/^\w{1,40}$/)), MOST_DISCOVERIES)

/** The aquarium is repaired rather than refused, so it may hold anything here. */
export const careerSchema: z.ZodMiniType<Omit<Career, 'aquarium'> & { aquarium?: unknown }> = z.object({
  profile: z.object({
    records: listOf(z.object(result), 2 * MOST_DAILY_RECORDS),
    history: listOf(z.object({ ...result, recording: recordingSchema }), HISTORY.runs),
    met: listOf(z.enum(ENEMY_KINDS), ENEMY_KINDS.length),
    crafted: listOf(z.enum(CRAFTED_KINDS), CRAFTED_KINDS.length),
    ledger: z.object({ lifetime: tally, runs: listOf(z.object({ id: runId, counted: tally }), MOST_LEDGER_RUNS) }),
    pond: z._default(pondSchema, newPond),
    journal: z._default(journal, () => []),
  }),
  achievements: each(
    ACHIEVEMENTS.map(({ id }) => id),
    z.optional(standing),
  ),
  aquarium: z.optional(z.unknown()),
})
