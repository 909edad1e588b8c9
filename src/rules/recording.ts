import { hashData } from '../lib/hash'
import { sum } from '../lib/maths'
import type { WaveResult } from './battle/wave'
import type { Command } from './commands'
import { minedOre } from './energy/ore'
import type { Run } from './run'

/** Raise it with any change that could make the same commands end differently. */
export const RULES_VERSION = 1

/** How a run came about: with its settings, enough to play it again. */
export interface Recording {
  /** The version of the rules that it was played under, or null if it spans several and so cannot be replayed. */
  rules: number | null
  /** The player has rewound, so the run sets no record. */
  assisted: boolean
  commands: Command[]
  waves: WaveRecord[]
}

export interface WaveRecord {
  wave: number
  ticks: number
  kills: number
  leaks: number
  health: number
  /** Left under the miners as the wave ended, before any grew back. */
  ore: number
  /** Of the whole run just after this wave. */
  hash: string
}

export const newRecording = (): Recording => ({ rules: RULES_VERSION, assisted: false, commands: [], waves: [] })

export const hashRun = (run: Run): string => hashData(run)

export function recordWave({ wave, ticks, kills, leaks, health, board }: WaveResult, after: Run): WaveRecord {
  return {
    wave,
    ticks,
    kills,
    leaks,
    health,
    ore: Math.round(sum(minedOre(board).map((hex) => hex.reserve))),
    hash: hashRun(after),
  }
}
