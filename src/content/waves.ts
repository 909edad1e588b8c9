import { required } from '../lib/required'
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

export const WINNING_WAVE = 10

/** The health that a whole wave takes if every enemy gets through. */
export const WAVE_DAMAGE = 100

/** Waves count from 1. Past the table its last five repeat. */
export function waveSpec(wave: number): WaveSpec {
  const past = wave - 1 - WAVES.length
  const index = past < 0 ? wave - 1 : WAVES.length - CYCLE_LENGTH + (past % CYCLE_LENGTH)
  return required(WAVES[index], `wave ${wave}`)
}
