import { CLOCKS } from '../content/online'
import type { Log } from './log'
import type { Metrics } from './Metrics'
import { newKey } from './secrets'
import type { MatchStore } from './storage/MatchStore'

/** Times are in milliseconds. */
export const DEFAULT_SETTINGS = {
  /** Of new matches. A stored one keeps its own. */
  clocks: CLOCKS,
  /** The time that matches go by. */
  now: (): number => performance.now(),
  /** Gives a new match the key that all its draws follow from. */
  newKey,
  /** In one process. */
  mostRooms: 200,
  /** How often time passes in a match. */
  beat: 100,
  /** How often the pulse is sent and the clock is stored. */
  pulse: 1000,
  /** Between a bot's moves. */
  botPause: 500,
  /** How long a finished match's room stays open with nobody in it. */
  linger: 30_000,
  /** How long after a process was last heard of its matches pass to others. It speaks up ten times as often. */
  lease: 10_000,
  /** Whether rated matches may be created. */
  rated: false,
  /** Whether one proxy stands in front, so that its word on a client's address holds. */
  trustProxy: false,
}

export type Settings = typeof DEFAULT_SETTINGS & {
  /** Where players open the game, with a slash at the end. */
  publicUrl?: string
  /** Without it, sign-in links go to the log. */
  mail?: { smtpUrl: string; from: string }
}

export interface Cluster {
  redisUrl: string
  /** Where players' browsers reach this process: a host, with a port and a path if need be, and no scheme. */
  address: string
}

/** What all of a server's matches share. */
export interface Services {
  settings: Settings
  store: MatchStore
  metrics: Metrics
  log: Log
}
