import type { IncomingMessage } from 'node:http'

/** Who is asking. */
export interface Identity {
  /** What a new seat is stored under: the account if signed in, or else the guest. */
  player: string
  /** Every player whose seats and history are theirs. For an account, also the guests attached to it. */
  players: string[]
  account?: { id: string; name: string }
}

/** By the session's cookie, and by a guest's secret from the body or from `GUEST_HEADER`. Refuses one with neither. */
export type Identify = (request: IncomingMessage, secret?: string) => Promise<Identity>
