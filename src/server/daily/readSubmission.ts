import type { IncomingMessage } from 'node:http'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod/mini'
import { DAILY_LIMITS, dailySettings, isDay } from '../../api/daily'
import { dailySeed } from '../../content/modes'
import { RULES_VERSION } from '../../rules/recording'
import { recordingSchema } from '../../save/schema/recordingSchema'
import { readJson, shaped } from '../http/messages'
import { nameFrom, Refused } from '../Refused'
import { checkOpen } from './days'
import type { Claim } from './judge'

const TOO_LARGE = 413
const UNPROCESSABLE = 422

const versionSchema = z.object({ recording: z.object({ rules: z.nullable(z.number()) }) })
const outlineSchema = z.object({
  name: z.string(),
  settings: z.looseObject({ seed: z.string() }),
  recording: z.looseObject({ commands: z.array(z.unknown()), waves: z.array(z.unknown()) }),
})

/** The day is all that is taken from a client's settings. The rest must be what the server would set up itself. */
function dayOf(settings: { seed: string }): string {
  const day = settings.seed.slice(dailySeed('').length)
  if (isDay(day) && isDeepStrictEqual(settings, dailySettings(day))) return day
  throw new Refused({ code: 'dailyOtherSetup' }, UNPROCESSABLE)
}

function checkSize({ commands, waves }: { commands: unknown[]; waves: unknown[] }): void {
  if (commands.length > DAILY_LIMITS.commands) {
    throw new Refused({ code: 'dailyTooManyCommands', most: DAILY_LIMITS.commands }, TOO_LARGE)
  }
  if (waves.length > DAILY_LIMITS.waves) {
    throw new Refused({ code: 'dailyTooManyWaves', most: DAILY_LIMITS.waves }, TOO_LARGE)
  }
}

/** Makes every check that needs neither the database nor a replay. */
export async function readSubmission(request: IncomingMessage): Promise<{ name: string; day: string; claim: Claim }> {
  const body = await readJson(request, DAILY_LIMITS.bytes)
  // Another version's commands may have another shape, so the version is judged first.
  if (shaped(versionSchema, body).recording.rules !== RULES_VERSION) throw new Refused({ code: 'dailyOtherRules' })

  const outline = shaped(outlineSchema, body)
  const day = dayOf(outline.settings)
  checkOpen(day)
  checkSize(outline.recording)
  const { assisted, commands, waves } = shaped(recordingSchema, outline.recording)
  if (assisted) throw new Refused({ code: 'dailyRewound' }, UNPROCESSABLE)
  return { name: nameFrom(outline.name), day, claim: { settings: dailySettings(day), commands, waves } }
}
