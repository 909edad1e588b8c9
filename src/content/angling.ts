import type { Family, Rarity } from './fish'

type Span = readonly [least: number, most: number]

/** The pond and the aquarium share one day. Twilight is from the first hour of each pair to the second. */
export const DAY = { minutes: 12, dawn: [4, 7], dusk: [17, 20] } as const

/** In seconds. */
export const CAST = {
  flight: 0.8,
  wait: [2, 4.5] as Span,
  /** The float trembles this long when a fish only nibbles. */
  nibble: 0.25,
  mostNibbles: 2,
  /** The time to hook a fish that bites. */
  bite: 1.1,
  easyBite: 2.5,
}

export const LINE = {
  /** Tension gained in a second with the button held, and lost in one without. */
  reeling: 0.5,
  /** Seconds over the bounds that snap the line, and under them that let the hook slip. */
  snapsAfter: 1.4,
  slipsAfter: 2,
  /** The share of that danger that passes in a second within the bounds. */
  recovery: 0.35,
  /** How fast a fish on a slack line gets away, against how fast it comes in. */
  drift: 0.5,
  /** How fast the easy reel brings it in, against the plain one. */
  easyPace: 0.8,
}

/** Seconds of good reeling that land the lightest and the heaviest fish of a species, and what multiplies its pull. */
export const STAMINA: Record<Rarity, { seconds: Span; vigour: number }> = {
  common: { seconds: [8.5, 10.5], vigour: 0.65 },
  uncommon: { seconds: [10, 12], vigour: 0.8 },
  rare: { seconds: [11.5, 14], vigour: 0.95 },
  legendary: { seconds: [13, 15], vigour: 1.1 },
}

/** The tension that each move adds in a second. */
export const PULLS = {
  rest: 0,
  /** The warning before a run or a leap. */
  gather: 0,
  lean: 0.22,
  tug: 0.6,
  run: 0.58,
  /** Toward the angler. */
  rush: -0.35,
  leap: -0.55,
}
export type Move = keyof typeof PULLS

/** The moves that a family goes through, over and over, and the seconds that each lasts. */
export const FIGHTS: Record<Family, readonly (readonly [Move, ...Span])[]> = {
  carp: [
    ['rest', 1, 1.8],
    ['lean', 2, 3.2],
  ],
  darter: [
    ['rest', 0.5, 1.1],
    ['tug', 0.2, 0.4],
  ],
  hunter: [
    ['rest', 1.6, 2.8],
    ['gather', 0.7, 0.7],
    ['run', 1.2, 2],
  ],
  lurker: [
    ['lean', 2.5, 4],
    ['tug', 0.3, 0.5],
    ['lean', 1, 2],
    ['rush', 0.8, 1.3],
  ],
  leaper: [
    ['rest', 1.2, 2.2],
    ['gather', 0.6, 0.6],
    ['leap', 0.8, 0.8],
    ['tug', 0.3, 0.5],
  ],
  weaver: [
    ['lean', 0.6, 1],
    ['rush', 0.6, 1],
  ],
}
