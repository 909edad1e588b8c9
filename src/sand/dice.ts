import type { World } from './world'

/** A roll is below this, and odds are counted out of it. */
export const CERTAIN = 0x10000

/** What a roll is for. Those that are made for each side of a cell take four numbers. */
export const FOR = {
  sweep: 0,
  way: 1,
  pace: 2,
  birth: 3,
  vigour: 4,
  heat: 5,
  death: 6,
  burning: 7,
  phase: 8,
  brush: 9,
  reaction: 12,
  emission: 16,
} as const

/**
 * A hash of the tick, the place and the purpose. With no stream to advance, skipping a sleeping cell shifts no other
 * cell's luck. It stays a small integer, which engines pass around without allocating.
 */
export function roll({ salt }: World, at: number, purpose: number): number {
  let hash = Math.imul(((at << 5) | purpose) ^ salt, 0x9e3779b1)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  return Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 16
}
