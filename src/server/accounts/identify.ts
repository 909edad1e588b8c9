import { GUEST_HEADER } from '../../match/protocol'
import { secretSchema } from '../../match/schemas'
import { Refused } from '../Refused'
import { playerOf } from '../secrets'
import type { Identify } from './identity'

export const identifyGuest: Identify = (request, given) => {
  const secret = secretSchema.safeParse(given ?? request.headers[GUEST_HEADER]).data
  if (!secret) return Promise.reject(new Refused({ code: 'signInFirst' }))
  const player = playerOf(secret)
  return Promise.resolve({ player, players: [player] })
}
