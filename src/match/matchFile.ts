import * as z from 'zod/mini'
import { MOST_SEATS, ONLINE_MODES, type OnlineMode } from '../content/online'
import { RULES_VERSION } from '../rules/recording'
import { seal, unseal } from '../save/envelope'
import type { Unreadable } from '../save/problem'
import { commandSchema } from '../save/schema/recordingSchema'
import { hexSchema, listOf, wholeNumber } from '../save/schema/values'
import type { Match, News } from './match'

/** The news that changed a field. */
export type FieldNews = Extract<News, { field: number }>

/** A finished match with its key: all that it takes to draw everything again. */
export interface MatchRecord {
  id: string
  rules: number
  mode: OnlineMode
  seats: { id: number; name: string }[]
  keyHash: string
  /** As hex digits. Its bytes are what is hashed, and what signs. */
  key: string
  log: FieldNews[]
}

const MOST_NEWS = 500_000
/** A reroll of five stones takes ten. */
const MOST_DRAWS = 10

const seat = wholeNumber(0, MOST_SEATS - 1)
const digest = z.string().check(z.trim(), z.toLowerCase(), z.regex(/^[0-9a-f]{64}$/))
const move = z.union([
  commandSchema,
  z.object({ type: z.literal(['wallUp', 'quit']) }),
  z.object({ type: z.literal('share'), at: hexSchema }),
])
const news = z.discriminatedUnion('type', [
  z.object({ type: z.literal('moved'), field: seat, seat, move, draws: listOf(z.number(), MOST_DRAWS) }),
  z.object({ type: z.literal('waveStarted'), field: seat, combatSeed: digest, hash: z.string() }),
  z.object({ type: z.literal('waveEnded'), field: seat, hash: z.string() }),
])

const recordSchema: z.ZodMiniType<MatchRecord> = z.object({
  id: z.string(),
  rules: z.int(),
  mode: z.enum(ONLINE_MODES),
  seats: z.array(z.object({ id: seat, name: z.string() })).check(z.minLength(1), z.maxLength(MOST_SEATS)),
  keyHash: digest,
  key: digest,
  log: listOf(news, MOST_NEWS),
})

/** The caller decides whether the key may be revealed. */
export function encodeMatch(match: Omit<Match, 'fields'>, key: string, log: readonly News[]): string {
  const record: MatchRecord = {
    id: match.id,
    rules: match.result?.rules ?? RULES_VERSION,
    mode: match.setup.mode,
    seats: match.seats.map(({ id, name }) => ({ id, name })),
    keyHash: match.keyHash,
    key,
    log: log.filter((item) => 'field' in item),
  }
  return seal('match', record)
}

export function decodeMatch(text: string): { record: MatchRecord } | Unreadable {
  const file = unseal('match', recordSchema, text)
  return 'problem' in file ? file : { record: file.contents }
}
