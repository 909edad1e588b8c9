import { setTimeout as sleep } from 'node:timers/promises'
import type { Online } from '../Online'
import { reply } from './messages'
import type { Route } from './Route'

/** In milliseconds. A database that is slower than this counts as away. */
const PATIENCE = 2000

/** `/readyz`: whether to send players here. It fails while the database does not answer, and once a stop has begun. */
export function readiness(online: Pick<Online, 'isHealthy'>, patience = PATIENCE): Route {
  // However many ask, the database is asked once at a time.
  let asking: Promise<boolean> | undefined

  const answer: Route['answer'] = async (_request, _part, response) => {
    asking ??= online.isHealthy().finally(() => (asking = undefined))
    const isReady = await Promise.race([asking, sleep(patience, false, { ref: false })])
    reply(response, isReady ? 200 : 503, isReady ? 'ok' : 'not ready')
    return undefined
  }
  return { method: 'GET', path: /^\/readyz$/, answer }
}
