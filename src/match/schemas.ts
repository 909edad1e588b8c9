import * as z from 'zod/mini'
import { MATCH_SPEEDS, MOST_SEATS, ONLINE_MODES } from '../content/online'
import { commandSchema } from '../save/schema/recordingSchema'
import { countSchema, hexSchema, wholeNumber } from '../save/schema/values'
import type { ClientMessage, Creation, Credentials } from './protocol'

const seat = wholeNumber(0, MOST_SEATS - 1)
const choices = { mode: z.enum(ONLINE_MODES), speed: z.literal(MATCH_SPEEDS) }

export const secretSchema = z.string().check(z.regex(/^[0-9a-f]{32}$/))

/** A name's length is for `cleanName` to judge, which can say what is wrong with it. */
const credentials = { version: z.string(), secret: secretSchema, name: z.string() }

export const credentialsSchema: z.ZodMiniType<Credentials> = z.object(credentials)
export const creationSchema: z.ZodMiniType<Creation> = z.object({
  ...credentials,
  ...choices,
  rated: z.optional(z.boolean()),
})

const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['surrender', 'leave', 'addBot', 'start', 'close']) }),
  z.object({ type: z.literal('play'), command: commandSchema }),
  z.object({ type: z.literal('share'), at: hexSchema }),
  z.object({ type: z.literal('rename'), name: z.string() }),
  z.object({ type: z.literal('setReady'), ready: z.boolean() }),
  z.object({ type: z.literal('configure'), ...choices }),
  z.object({ type: z.literal('removeSeat'), seat }),
])

export const clientMessageSchema: z.ZodMiniType<ClientMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('request'), id: countSchema, turn: countSchema, action }),
  z.object({ type: z.literal('resync') }),
  z.object({ type: z.literal('watch'), seat }),
  z.object({ type: z.literal('ping'), at: hexSchema }),
])
