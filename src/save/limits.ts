export const MAX_SEED_LENGTH = 200

/** Far beyond any real game, yet small enough that no file can make the rules crawl or overflow. */
export const LIMITS = {
  coordinate: 64,
  tiles: 2000,
  stairs: 200,
  /** Of a terrain, and also its tunnels. */
  features: 20,
  totalOre: 100_000,
  towerId: 1_000_000,
  waves: 10_000,
  commands: 100_000,
  /** Experience, ticks, kills and other counters. */
  count: 1_000_000_000,
  /** More than any sitting could add to a counter at its limit. */
  overgrown: 1_000_000_000_000,
}
