import type { MatchSpeed, OnlineMode } from '../content/online'
import type { Hex } from '../lib/hex'
import { RULES_VERSION } from '../rules/recording'
import type { Request, Stage } from './match'
import type { Denied } from './refusals'
import type { Pulse } from './table'
import type { Update, View, Watched } from './views'

/** Raise it with any change to the messages. */
const PROTOCOL_VERSION = 1

/** A client of any other version is told to reload. */
export const ONLINE_VERSION = `${PROTOCOL_VERSION}.${RULES_VERSION}`

/** Relative to the page. A refused request answers 4xx or 503 with a `Denied`. */
export const ROUTES = {
  /** GET gives a `ServerInfo`. */
  info: 'api/online',
  /** POST a `Creation` to get a `Created`. GET `<matches>/<code>` gives an `Invitation`. */
  matches: 'api/matches',
}

/** Carries a guest's secret where a request has no body. */
export const GUEST_HEADER = 'x-guest'

/** The one type of room message, in both directions. */
export const CHANNEL = 'm'

/** A match's code is its id and its room's. It is read aloud, so it has no letters that pass for others. */
export const CODE = { alphabet: 'ABCDEFGHJKMNPQRSTUVWXYZ23456789', length: 6 }

export interface ServerInfo {
  version: string
  /** Where other devices on the host's network can reach the server. Told only to the host's own machine. */
  origins: string[]
  /** The host has switched rated matches on. */
  rated?: boolean
}

/** The options for joining a room by its id. Joining a lobby takes a seat, and joining again returns to it. */
export interface Credentials {
  version: string
  /** A guest's own secret of 32 hex digits, made by their browser. The server keeps only its hash. */
  secret: string
  name: string
}

export interface Creation extends Credentials {
  mode: OnlineMode
  speed: MatchSpeed
  rated?: boolean
}

export interface Created {
  code: string
}

/** What anyone with the code may know. Asking for it opens the room if need be, so a client asks before each join. */
export interface Invitation {
  code: string
  mode: OnlineMode
  rated?: boolean
  stage: Stage
  creator: string
  seatsTaken: number
}

export type ClientMessage =
  | ({ type: 'request' } & Request)
  /** Asks for the whole view again. */
  | { type: 'resync' }
  /** From now on the sender gets this rival's board at the start of each wave. */
  | { type: 'watch'; seat: number }
  | { type: 'ping'; at: Hex }

export type ServerMessage =
  /** On joining, at the match's start, and when asked. */
  | { type: 'view'; view: View }
  /** After each stored step, when someone comes or goes, and in answer to a repeated request. */
  | { type: 'update'; update: Update }
  /** Once a second at every stage, so silence means that the connection is lost. `paused`: the database is away. */
  | { type: 'pulse'; pulse: Pulse; paused?: true }
  /** `id` is that of the request, if it was one. */
  | ({ type: 'refused'; id?: number } & Denied)
  | { type: 'watched'; watched: Watched }
  | { type: 'ping'; seat: number; at: Hex }
  /** The server is about to close the connection, and joining again unasked would not help. */
  | ({ type: 'dismissed' } & Denied)
