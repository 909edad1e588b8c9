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
  stones: readonly { kind: BaseGem; weight: number }[]
}

export const LOOT_TABLES: readonly LootTable[] = [
  {
    level: 1,
    stones: [
      { kind: 'TA', weight: 10 },
      { kind: 'TE', weight: 10 },
      { kind: 'TO', weight: 10 },
      { kind: 'PA', weight: 10 },
      { kind: 'PE', weight: 10 },
      { kind: 'PO', weight: 10 },
      { kind: 'DE', weight: 8 },
      { kind: 'NI', weight: 8 },
      { kind: 'NU', weight: 8 },
    ],
  },
]
