import type { CLOCKS, MatchSpeed, OnlineMode } from '../content/online'
import type { Command } from '../rules/commands'
import type { Field, Move, Share } from './field'
import type { MatchResult, Report } from './report'

/** A match from its lobby to its result: plain data, changed only by `act` and `passTime`. The key is not in it. */
export interface Match {
  id: string
  setup: Setup
  /** SHA-256 of the key to the draws. It is shown from the start, so the key cannot be changed unseen. */
  keyHash: string
  stage: Stage
  /** The wave being prepared or fought, which is also the turn; 0 in the lobby. */
  wave: number
  clock: Clock
  /** In the order of their ids. */
  seats: Seat[]
  /** One for each seat in last survivor, one for all in co-op, none in the lobby. */
  fields: Field[]
  /** Of the last wave to have started. */
  combatSeed?: string
  result?: MatchResult
}

/** `closed` is a lobby that never started. It has no result. */
export type Stage = 'lobby' | 'build' | 'wave' | 'over' | 'closed'

export interface Setup {
  mode: OnlineMode
  speed: MatchSpeed
  clocks: typeof CLOCKS
  /** Last survivor between accounts. Its key is revealed after the end. */
  rated?: true
}

/** All that changes without news. Times are in milliseconds. */
export interface Clock {
  /** Until the wave starts. Once all are ready it is the countdown. */
  left: number
  /** Ticks of the wave that are due. The whole ones have been fought. */
  tick: number
  played: number
  /** Since the last person left. */
  empty: number
}

export interface Seat {
  /** From 0 to 3. It gives the colour, and 0 is the creator. */
  id: number
  /** A bot has none. */
  name: string
  /** Who may sit here, or null for a bot. Never shown to a client. */
  player: string | null
  /** In the lobby. */
  ready: boolean
  /** The id of the last request that was carried out. */
  acked: number
  tally: Tally
  /** Written as the seat goes out of play. */
  report?: Report
}

/** A seat's own share, which a field that several play on cannot tell. */
export interface Tally {
  stones: number
  spent: number
  damage: number
  kills: number
  /** By their support towers: damage added to others', and seconds of walking taken from enemies. */
  added: number
  held: number
}

export const CREATOR = 0

export type Action =
  | { type: 'play'; command: Command }
  | Share
  | { type: 'surrender' }
  | { type: 'rename'; name: string }
  | { type: 'setReady'; ready: boolean }
  | { type: 'leave' }
  | { type: 'configure'; mode: OnlineMode; speed: MatchSpeed }
  | { type: 'addBot' }
  | { type: 'removeSeat'; seat: number }
  | { type: 'start' }
  | { type: 'close' }

/** `id` rises with each request of a seat, and `turn` is the wave that it was meant for. */
export interface Request {
  id: number
  turn: number
  action: Action
}

/** What has happened. In order, a match's news are its log. `field` is an index into the fields. */
export type News =
  | { type: 'lobbyChanged' }
  | { type: 'started' }
  /** `draws` are those that the move took, and no others. `id` is of the request, unless the server moved. */
  | { type: 'moved'; field: number; seat: number; move: Move; draws: number[]; id?: number }
  | { type: 'waveStarted'; field: number; combatSeed: string; hash: string }
  | { type: 'waveEnded'; field: number; hash: string }
  | { type: 'roundOpened' }
  | { type: 'out'; seat: number }
  | { type: 'over' }

/** A step with news must be stored before anyone hears of it. One without has moved nothing but the clock. */
export interface Step {
  match: Match
  news: News[]
}

/** HMAC-SHA256 of a text under the match's key. Only the server can sign. */
export type Sign = (text: string) => string

/** What only the server knows. */
export interface Context {
  sign: Sign
  /** The seats whose players are connected. */
  present: ReadonlySet<number>
}
