import type { TowerKind } from './towers'

export const QUALITIES = [1, 2, 3, 4, 5] as const
export const FIRST_QUALITY = 1
export const BEST_QUALITY = 5

export interface QualitySpec {
  /** Multiplies hits and poisons. */
  damage: number
  cost: number
  /** Multiplies what a slow takes away, an aura or an exposure adds, and how long a trap holds. */
  effect: number
}

/** The first is for quality 1. */
export const QUALITY_SPECS: readonly QualitySpec[] = [
  { damage: 1, cost: 1, effect: 1 },
  { damage: 2, cost: 1.3, effect: 1.1 },
  { damage: 4, cost: 1.7, effect: 1.2 },
  { damage: 8, cost: 2.2, effect: 1.3 },
  { damage: 16, cost: 2.8, effect: 1.4 },
]

/**
 * For these kinds each quality multiplies the cost by this instead. Late in a run ore is the limit, so without it the
 * thriftiest tower would be the only one worth having.
 */
export const COST_STEPS: Partial<Record<TowerKind, number>> = {
  SILVER: 1.1,
  MALACHITE: 1.1,
  VOLCANO: 1.1,
  JADE: 1.1,
  THUNDER: 1.35,
  BOW: 1.5,
  LIGHTHOUSE: 1.9,
}

export interface LuckStep {
  /** The keeper's level from which it holds. */
  level: number
  /** Percent for each quality, from the first. */
  odds: readonly number[]
  /** The chance that a wish comes true. */
  wish: number
}

export const LUCK_STEPS: readonly LuckStep[] = [
  { level: 1, odds: [100], wish: 0.4 },
  { level: 6, odds: [80, 20], wish: 0.5 },
  { level: 8, odds: [60, 30, 10], wish: 0.55 },
  { level: 10, odds: [40, 30, 20, 10], wish: 0.6 },
  { level: 13, odds: [10, 30, 30, 20, 10], wish: 0.7 },
]
