import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { causeOf, type Log } from '../log'
import type { Metrics } from '../Metrics'
import { Refused } from '../Refused'
import { reply, replyJson } from './messages'
import { isThroughProxy } from './origins'
import type { Route } from './Route'

interface Parts {
  routes: Route[]
  files: RequestListener
  metrics: Metrics
  log: Log
}

const QUIET_MS = 60_000

/** Answers every HTTP request: online play, health, metrics, and then the game's files. */
export function router({ routes, files, metrics, log }: Parts): RequestListener {
  let complained = { cause: '', at: -Infinity }

  /** In an outage every request fails alike, which is said once in a while. */
  function complain(cause: string): void {
    if (cause === complained.cause && performance.now() - complained.at < QUIET_MS) return
    complained = { cause, at: performance.now() }
    log(`Online play is unavailable: ${cause}`)
  }

  async function follow(route: Route, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const answer = await route.answer(request, route.path.exec(path)?.[1] ?? '', response)
      if (answer) replyJson(response, 200, answer)
    } catch (error) {
      if (!(error instanceof Refused)) complain(causeOf(error))
      const { code: status, refusal } = error instanceof Refused ? error : new Refused({ code: 'notSaved' })
      metrics.refusals.inc({ code: refusal.code })
      // Or the rest of the body would be read to its end.
      if (!request.complete) response.setHeader('Connection', 'close')
      replyJson(response, status, route.refusal?.({ refusal }) ?? { refusal })
    }
  }

  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff')
    const method = request.method === 'HEAD' ? 'GET' : request.method
    const [path = ''] = (request.url ?? '').split('?')
    const matching = routes.filter((each) => each.path.test(path))
    const route = matching.find((each) => each.method === method)

    if (!route && (matching.length > 0 || method !== 'GET')) {
      const allowed = matching.map((each) => each.method).join(', ') || 'GET'
      reply(response.setHeader('Allow', allowed.replace('GET', 'GET, HEAD')), 405, 'Method not allowed')
    } else if (route) void follow(route, path, request, response)
    else if (path === '/healthz') reply(response, 200, 'ok')
    // Whatever comes through a proxy comes from the public.
    else if (path === '/metrics' && !isThroughProxy(request)) {
      void metrics.text().then((text) => reply(response, 200, text.trimEnd(), metrics.contentType))
    } else files(request, response)
  }
}
