import type { Hex } from '../../../lib/hex'
import type { Happening } from '../../../match/follow'
import type { Action, Request } from '../../../match/match'
import type { Denied } from '../../../match/refusals'
import type { View, Watched } from '../../../match/views'

/** A client's end of a match. The lobby and the board know the server only through it. */
export interface MatchLink {
  /** The same object until something changes, as `useSyncExternalStore` wants. */
  getState: () => LinkState
  subscribe: (listener: () => void) => () => void
  /** Moments. Each is told after the state has taken it in. */
  onEvent: (listener: (event: LinkEvent) => void) => () => void
  /** Sent at once, and again after a lost connection, until it is answered. */
  request: (action: Action) => void
  watch: (seat: number) => void
  ping: (at: Hex) => void
}

export interface LinkState {
  /** `lost` is trying to come back. `ended` has given up, and `refusal` says why. */
  status: 'connecting' | 'online' | 'lost' | 'ended'
  refusal?: Denied['refusal']
  /** As the server has confirmed it. Its pulse is the latest. */
  view?: View
  /** When that pulse came, by `performance.now()`. */
  pulseAt: number
  /** The server has stopped the match's time until it can store again. */
  paused?: boolean
  /** Neither acknowledged nor refused yet, the oldest first. */
  unanswered: readonly Request[]
  /** The last rival's board to have come. */
  watched?: Watched
}

export type LinkEvent =
  /** The whole view has come anew: on joining, at the start, or after a drift. */
  | { type: 'viewed' }
  /** An update, with what it did to the field, in order. */
  | { type: 'followed'; happenings: Happening[] }
  | ({ type: 'refused'; request?: Request } & Denied)
  | { type: 'pinged'; seat: number; at: Hex }
