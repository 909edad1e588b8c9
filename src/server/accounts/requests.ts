import type { IncomingMessage } from 'node:http'
import type * as z from 'zod/mini'
import { cleanName } from '../../match/names'
import { readJson } from '../http/messages'
import type { Route, RouteContext } from '../http/Route'
import { Refused } from '../Refused'
import type { Sessions } from './Sessions'

export interface AccountContext extends RouteContext {
  sessions: Sessions
}

export const route = (method: Route['method'], path: string, answer: Route['answer']): Route => ({
  method,
  path: new RegExp(`^/${path}$`),
  answer,
})

/** Every change needs a JSON body, even an empty one, because another site's page cannot send it. */
export async function readBody<T>(request: IncomingMessage, schema: z.ZodMiniType<T>): Promise<T> {
  const { data } = schema.safeParse(await readJson(request))
  if (!data) throw new Refused({ code: 'badMessage' })
  return data
}

export function nameFrom(typed: string): string {
  const name = cleanName(typed)
  if (typeof name !== 'string') throw new Refused(name.refusal)
  return name
}
