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
