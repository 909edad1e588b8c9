import * as z from 'zod/mini'
import type { TooOften } from '../../../../api/refusals'
import { ONLINE_MODES } from '../../../../content/online'
import { jsonOrNothing } from '../../../../lib/json'
import type { Stage } from '../../../../match/match'
import { GUEST_HEADER, ONLINE_VERSION, ROUTES } from '../../../../match/protocol'
import type { Created, Creation, Invitation, ServerInfo } from '../../../../match/protocol'
import type { Denied } from '../../../../match/refusals'
import { credentials } from '../guest'

/** No game server answered: the device has no network, the server is down, or the site only hands out files. */
export interface Silence {
  code: 'offline' | 'unreachable' | 'staticHost'
}

export type Failure = Denied['refusal'] | TooOften | Silence

/** `Own` is what only one route refuses with. */
export interface Failed<Own = never> {
  refusal: Failure | Own
}

/** A server that has just started may take ten seconds over its first answer, and a busy one several times that. */
const PATIENCE_MS = 60_000

const deniedSchema = z.object({ refusal: z.object({ code: z.string() }) })
const infoSchema = z.object({ version: z.string(), origins: z.array(z.string()), rated: z.optional(z.boolean()) })
const createdSchema = z.object({ code: z.string() })
const invitationSchema = z.object({
  code: z.string(),
  mode: z.enum(ONLINE_MODES),
  rated: z.optional(z.boolean()),
  stage: z.custom<Stage>((stage) => typeof stage === 'string'),
  creator: z.string(),
  seatsTaken: z.number(),
})

export const isSilence = (failure: Failure): failure is Silence =>
  ['offline', 'unreachable', 'staticHost'].includes(failure.code)

const isDenied = (body: unknown): body is Denied => deniedSchema.safeParse(body).success

export function deniedIn(text: string): Denied | undefined {
  const body = jsonOrNothing(text)
  return isDenied(body) ? body : undefined
}

async function ask<Answer>(path: string, schema: z.ZodMiniType<Answer>, init?: RequestInit): Promise<Answer | Failed> {
  try {
    const response = await fetch(path, { cache: 'no-store', signal: AbortSignal.timeout(PATIENCE_MS), ...init })
    const text = await response.text()
    // A static host answers 404, or its front page. A proxy whose server is down answers 5xx.
    const silence: Silence = { code: response.status >= 500 ? 'unreachable' : 'staticHost' }
    return schema.safeParse(jsonOrNothing(text)).data ?? deniedIn(text) ?? { refusal: silence }
  } catch {
    return { refusal: { code: navigator.onLine ? 'unreachable' : 'offline' } }
  }
}

interface Asking {
  method?: 'POST' | 'DELETE'
  body?: unknown
}

/** Asks as this browser's guest, and as its account if it is signed in. */
export const askAsMe = <Answer, Own = never>(
  path: string,
  schema: z.ZodMiniType<Answer>,
  { method, body }: Asking = {},
): Promise<Answer | Failed<Own>> =>
  ask(path, schema, {
    method,
    headers: { 'Content-Type': 'application/json', [GUEST_HEADER]: credentials().secret },
    body: JSON.stringify(body),
  })

export async function askInfo(): Promise<ServerInfo | Failed> {
  const info = await ask(ROUTES.info, infoSchema)
  return 'refusal' in info || info.version === ONLINE_VERSION ? info : { refusal: { code: 'otherVersion' } }
}

export const askInvitation = (code: string): Promise<Invitation | Failed> =>
  ask(`${ROUTES.matches}/${code}`, invitationSchema)

export const createMatch = (creation: Creation): Promise<Created | Failed> =>
  askAsMe(ROUTES.matches, createdSchema, { method: 'POST', body: creation })
