import { hex } from '../lib/hex'

export const ONLINE_MODES = ['survivor', 'coop'] as const
export type OnlineMode = (typeof ONLINE_MODES)[number]

export const MOST_SEATS = 4
export const FEWEST_SEATS: Record<OnlineMode, number> = { survivor: 2, coop: 1 }

export const MATCH_SPEEDS = [1, 2, 4] as const
export type MatchSpeed = (typeof MATCH_SPEEDS)[number]

/** In real milliseconds, whatever the battle's speed. */
export const CLOCKS = { build: 60_000, countdown: 3000, abandon: 300_000 }

/** The field of both modes: a whole hexagon, strewn with single walls. */
export const FIELD = {
  radius: 18,
  entry: hex(-19, 9),
  exit: hex(19, -9),
  checkpoints: [hex(-15, 15), hex(15, -15), hex(0, -15), hex(0, 15), hex(15, 0), hex(-15, 0)],
  boulders: 24,
}

/** How many enemies a wave of last survivor has, unless it is a boss's. */
export const SURVIVOR_COUNT = { campaign: 10, endless: 30 }

/** What enemies' health is multiplied by in a co-op of 1, 2, 3 and 4. Each player's stones compete for the same good hexes. */
export const TEAM_HEALTH = [1, 1.7, 2.2, 2.6]
