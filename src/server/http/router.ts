import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { denied } from '../../match/refusals'
import { causeOf, type Log } from '../log'
import type { Metrics } from '../Metrics'
import { Refused } from '../Refused'
import { reply, replyJson } from './messages'
import type { Route } from './onlineRoutes'

interface Parts {
  routes: Route[]
  files: RequestListener
  metrics: Metrics
  log: Log
}

/** Answers every HTTP request: online play, health, metrics, and then the game's files. */
export function router({ routes, files, metrics, log }: Parts): RequestListener {
  async function follow(route: Route, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      replyJson(response, 200, await route.answer(request, route.path.exec(path)?.[1] ?? ''))
    } catch (error) {
      if (!(error instanceof Refused)) log(`Online play is unavailable: ${causeOf(error)}`)
      const { code: status, refusal } = error instanceof Refused ? error : new Refused({ code: 'notSaved' })
      metrics.refusals.inc({ code: refusal.code })
      // Or the rest of the body would be read to its end.
      if (!request.complete) response.setHeader('Connection', 'close')
      replyJson(response, status, route.refusal?.(denied(refusal)) ?? denied(refusal))
    }
  }

  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff')
    const method = request.method === 'HEAD' ? 'GET' : request.method
    const [path = ''] = (request.url ?? '').split('?')
    const route = routes.find((each) => each.path.test(path))
    const allowed = route?.method ?? 'GET'

    if (method !== allowed) {
      reply(response.setHeader('Allow', allowed === 'GET' ? 'GET, HEAD' : allowed), 405, 'Method not allowed')
    } else if (route) void follow(route, path, request, response)
    else if (path === '/healthz') reply(response, 200, 'ok')
    else if (path === '/metrics') {
      void metrics.text().then((text) => reply(response, 200, text.trimEnd(), metrics.contentType))
    } else files(request, response)
  }
}
