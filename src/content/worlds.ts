import { hex } from '../lib/hex'

export const WORLDS = ['meadow', 'cavern', 'river'] as const
export type World = (typeof WORLDS)[number]

export const LEVELS = { under: -1, ground: 0, high: 1 } as const

/** What a tower on the high level adds to its range, in hexes. */
export const HIGH_GROUND_RANGE = 1

/** Distances are from the island's centre, along one of the six lines to a lantern. */
export const CAVERN = {
  short: { length: 2, from: [6, 7, 8] },
  bent: { lengths: [3, 4], straightFor: 2, from: [6, 7] },
  long: { length: 5, from: [6] },
  /** How far a ridge runs on beyond a tunnel's side wall. */
  wings: [1, 2],
}

/** The island is laid out with the river along two rows, and then turned. */
export const RIVER = {
  /** The other two turns would put a gate on the cliffs. */
  turns: [0, 1, 3, 4],
  rows: { farBank: -8, water: [-7, -6], nearBank: -5 },
  cliffs: { centre: hex(-9, -6), radius: 4 },
  /** Each starts on the near bank, at one of these `q`. */
  bridges: [
    { from: [-1, 0], towards: hex(0, -1) },
    { from: [4, 5, 6], towards: hex(1, -1) },
  ],
  pavilion: { q: [-5, -4], r: [7, 8] },
  /** The `q` at which the treetop walk ends. */
  treetopEnds: [2, 3],
}

export const KEEPER = {
  start: hex(-1, 4),
  /** The treasure is worth this many kills of the present wave's decade. */
  treasureKills: 10,
}
