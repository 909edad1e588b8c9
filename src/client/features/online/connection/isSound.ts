import * as z from 'zod/mini'
import { MATCH_SPEEDS, MOST_SEATS, ONLINE_MODES } from '../../../../content/online'
import { LIMITS } from '../../../../save/limits'
import { countSchema, hexSchema, wholeNumber } from '../../../../save/schema/values'

const seat = wholeNumber(0, MOST_SEATS - 1)
const refusal = z.object({ code: z.string() })
const pulse = z.object({ left: z.int(), tick: countSchema, health: z.array(z.number()) })

const standing = {
  table: z.object({
    setup: z.object({ mode: z.enum(ONLINE_MODES), speed: z.literal(MATCH_SPEEDS) }),
    stage: z.string(),
    wave: countSchema,
    seats: z.array(z.object({ id: seat, name: z.string(), status: z.string() })),
  }),
  pulse,
  // The link counts on from it, so it must leave room.
  acked: wholeNumber(0, LIMITS.count / 2),
}

const messageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('view'),
    view: z.object({
      ...standing,
      seat,
      field: z.optional(z.object({ board: z.object({}) })),
      combatSeed: z.optional(z.string()),
    }),
  }),
  z.object({ type: z.literal('update'), update: z.object({ ...standing, news: z.array(z.object({})) }) }),
  z.object({ type: z.literal('pulse'), pulse }),
  z.object({ type: z.literal(['refused', 'dismissed']), refusal }),
  z.object({ type: z.literal('watched'), watched: z.object({ seat }) }),
  z.object({ type: z.literal('ping'), seat, at: hexSchema }),
])

/** Whether a server's message has what the link goes by. Fields and reports are taken on trust. */
export const isSound = (message: unknown): boolean => messageSchema.safeParse(message).success
