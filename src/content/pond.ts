import type { Rarity } from './fish'

export interface Rod {
  id: 'bamboo' | 'lacquer' | 'silk' | 'moon' | 'star'
  price: number
  /** The fish comes in while the line's tension, from 0 to 1, is between these. */
  bounds: readonly [number, number]
  /** How fast it comes in. */
  reel: number
  /** Percent of bites. */
  odds: Record<Rarity, number>
}

/** Bought in this order. The best that a player has is the one in hand. */
export const RODS: readonly Rod[] = [
  { id: 'bamboo', price: 0, bounds: [0.3, 0.7], reel: 1, odds: { common: 80, uncommon: 18, rare: 2, legendary: 0 } },
  {
    id: 'lacquer',
    price: 2000,
    bounds: [0.28, 0.73],
    reel: 1.05,
    odds: { common: 56, uncommon: 33, rare: 10, legendary: 1 },
  },
  {
    id: 'silk',
    price: 6000,
    bounds: [0.26, 0.76],
    reel: 1.1,
    odds: { common: 42, uncommon: 37, rare: 18, legendary: 3 },
  },
  {
    id: 'moon',
    price: 16_000,
    bounds: [0.24, 0.79],
    reel: 1.15,
    odds: { common: 33, uncommon: 37, rare: 25, legendary: 5 },
  },
  {
    id: 'star',
    price: 36_000,
    bounds: [0.22, 0.82],
    reel: 1.2,
    odds: { common: 26, uncommon: 35, rare: 31, legendary: 8 },
  },
]

/** With a lure, on any rod. */
export const LURE_ODDS: Record<Rarity, number> = { common: 0, uncommon: 0, rare: 75, legendary: 25 }

/** `prices` are of each slot past the first ones. */
export const TANK = { firstSlots: 6, mostSlots: 12, prices: [1500, 4000, 9000, 20_000, 45_000, 100_000] } as const

/** What a finished run pays. */
export const RUN_COINS = { perWave: 20, winFactor: 2 }
