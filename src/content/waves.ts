import { required } from '../lib/required'
import { CREATURES } from './creatures'
import type { EnemyKind } from './enemies'

export interface WaveSpec {
  enemy: EnemyKind
  count: number
  /** Seconds between two enemies, and before the first. */
  interval: number
}

const WAVES: readonly WaveSpec[] = [
  { enemy: 'NORMAL_WEAK', count: 5, interval: 0.8 },
  { enemy: 'NORMAL_WEAK', count: 7, interval: 0.8 },
  { enemy: 'NORMAL_WEAK', count: 9, interval: 0.8 },
  { enemy: 'TOUGH', count: 7, interval: 1 },
  { enemy: 'NORMAL', count: 10, interval: 0.8 },
  { enemy: 'MAGIC_RESIST', count: 10, interval: 0.75 },
  { enemy: 'PHYSICAL_RESIST', count: 10, interval: 0.75 },
  { enemy: 'FAST', count: 15, interval: 0.5 },
  { enemy: 'NORMAL', count: 20, interval: 0.4 },
  { enemy: 'BOSS', count: 1, interval: 1 },
]

const CYCLE_LENGTH = 5

/** The health that a whole wave takes if every enemy gets through. */
export const WAVE_DAMAGE = 100

/** Waves count from 1. Past the table its last five repeat. */
export function classicWave(wave: number): WaveSpec {
  const past = wave - 1 - WAVES.length
  const index = past < 0 ? wave - 1 : WAVES.length - CYCLE_LENGTH + (past % CYCLE_LENGTH)
  return required(WAVES[index], `wave ${wave}`)
}

const OPENING: readonly EnemyKind[] = [
  'NORMAL_WEAK',
  'WISP',
  'PAPER_DOLL',
  'TOUGH',
  'NORMAL',
  'MAGIC_RESIST',
  'PHYSICAL_RESIST',
  'FAST',
  'SANDAL',
  'BOSS',
]

/** The creature of each of the campaign's waves. Their counts and intervals are Classic's. */
export const CAMPAIGN_ROSTER: readonly EnemyKind[] = [...OPENING, ...CREATURES.map(({ id }) => id)]

/** Past the roster its last ten come again and again, with their health multiplied by `growth` for each lap. */
export const ENDLESS = { lap: 10, growth: 2 }

/**
 * From `fromWave` on, a wave that loses nobody and stops every enemy within `quickShare` of the route adds an enemy to
 * the waves after it, and each leak takes one away.
 */
export const ADAPTIVE_COUNT = { fromWave: 11, quickShare: 0.4, mostAdded: 8, fewest: 5 }
