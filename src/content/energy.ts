export const VEINS = ['centre', 'middle', 'far'] as const
export type Vein = (typeof VEINS)[number]

export const ORE = {
  total: { min: 240, max: 270 },
  /** Shares of the total; the far vein has the rest. */
  centreShare: { min: 0.3, max: 0.37 },
  middleShare: { min: 0.27, max: 0.33 },
  spentBelow: 0.1,
  /** The share of its capacity that a hex regains after a wave. */
  regrowth: 0.15,
  /** A thin hex hits harder than a rich one; in between the boost is linear. */
  boost: { thin: { reserve: 100, factor: 1.5 }, rich: { reserve: 1000, factor: 0.75 } },
}

/** Where the veins lie and how their ore is spread. Distances are in hexes, from the island's centre unless named. */
export const VEIN_LAYOUT = {
  /** Each of its hexes holds within `spread` of an even share. */
  centre: { within: 2, hexes: 4, spread: 0.4 },
  middle: { from: 4, to: 9, fromCentreVein: 6 },
  far: { from: 10 },
  /** Of the middle and the far vein. */
  radius: 2,
  landmarkClearance: 2,
  /** Those two are dropped as circles, each a share of what is left, until no more than `last` remains. */
  circle: { minShare: 0.05, maxShare: 0.2, hexSizesPerOre: 0.04, last: 15 },
}

export const LINKS = {
  minerReach: 3,
  /** A link weighs this, by the number of gems at its ends, plus its length. The lightest are built first. */
  weightByGems: [100, 200, 300],
  /** What is left of a hit after each gem between the tower and its source. */
  chainFactor: 0.9,
}

/** Pure damage to enemies that stand on unspent ore, or under a link between two miners. */
export const HAZARDS = {
  ore: { damagePerSecond: 5, ticksPerSecond: 2 },
  link: { damagePerSecond: 10, ticksPerSecond: 5 },
}
