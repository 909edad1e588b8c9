import type { BaseGem } from './towers'

export const ROUND = {
  stones: 5,
  keeps: 2,
  /** Up to this wave a round's first stone is a miner. */
  lastMinerWave: 3,
}

export const STARTING_HEALTH = 100

/** Leaving level `n` takes `firstLevel + perLevel × (n − 1)` experience. */
export const EXPERIENCE = { perKill: 10, firstLevel: 100, perLevel: 50 }

export interface LootTable {
  /** The table holds from this keeper level until the next table's. */
  level: number
  weights: Record<BaseGem, number>
}

export const LOOT_TABLES: readonly LootTable[] = [
  { level: 1, weights: { TA: 10, TE: 10, TO: 10, PA: 10, PE: 10, PO: 10, DE: 8, NI: 8, NU: 8 } },
]
