import type { IncomingMessage } from 'node:http'
import { GUEST_HEADER } from '../../match/protocol'
import { secretSchema } from '../../match/schemas'
import type { Online } from '../Online'
import { Refused } from '../Refused'
import { playerOf } from '../secrets'
import { identityOf } from './guests'
import type { Identify } from './identity'
import type { Sessions } from './Sessions'

export function guestOf(request: IncomingMessage, given?: string): string {
  const secret = secretSchema.safeParse(given ?? request.headers[GUEST_HEADER]).data
  if (!secret) throw new Refused({ code: 'signInFirst' })
  return playerOf(secret)
}

/** A guest's secret stands for that guest alone, even once they are attached to an account. */
export const identifyBy =
  (sessions: Sessions, online: Online): Identify =>
  async (request, secret) => {
    const session = await sessions.of(request)
    if (session) return identityOf(await online.database(), session.account)
    const player = guestOf(request, secret)
    return { player, players: [player] }
  }
