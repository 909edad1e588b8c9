import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Identify } from '../accounts/identity'
import type { Online } from '../Online'
import type { Services } from '../settings'

export interface Route {
  method: 'GET' | 'POST' | 'DELETE'
  path: RegExp
  /** Gives the JSON to answer with, or nothing if it has answered itself. `part` is what the path's group caught. */
  answer: (request: IncomingMessage, part: string, response: ServerResponse) => Answer | Promise<Answer>
  /** The body of a refusal, if it is not the `Denied` itself. */
  refusal?: (denial: object) => object
}

type Answer = object | undefined

/** `path` is a pattern, without the first slash. */
export const route = (method: Route['method'], path: string, answer: Route['answer']): Route => ({
  method,
  path: new RegExp(`^/${path}$`),
  answer,
})

/** What routes are made with. */
export interface RouteContext extends Omit<Services, 'store'> {
  online: Online
  identify: Identify
}
