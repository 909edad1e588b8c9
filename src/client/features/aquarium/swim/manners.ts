import type { Family } from '../../../../content/fish'

type Range = readonly [number, number]

/** How a family swims. Speeds are in the tank's `scaleOf` a second. */
export interface Manner {
  /** From 0 at the surface to 1 on the sand. */
  depth: Range
  cruise: number
  dash: number
  /** The share of its spells that are dashes. */
  dashes: number
  /** Seconds for which it holds a course. */
  spell: Range
  /** How briskly it turns and changes speed. */
  agility: number
  /** How much it rises and sinks on its way. */
  weave: number
}

export const MANNERS: Record<Family, Manner> = {
  carp: { depth: [0.25, 0.75], cruise: 0.05, dash: 0.09, dashes: 0.1, spell: [4, 9], agility: 1.6, weave: 0.006 },
  darter: { depth: [0.1, 0.6], cruise: 0.025, dash: 0.26, dashes: 0.5, spell: [0.8, 2.4], agility: 5, weave: 0.005 },
  hunter: { depth: [0.3, 0.7], cruise: 0.022, dash: 0.24, dashes: 0.18, spell: [3, 7], agility: 2.4, weave: 0.002 },
  lurker: { depth: [0.88, 1], cruise: 0.022, dash: 0.06, dashes: 0.15, spell: [5, 11], agility: 1.3, weave: 0.002 },
  leaper: { depth: [0, 0.2], cruise: 0.07, dash: 0.18, dashes: 0.2, spell: [2, 5], agility: 2.8, weave: 0.01 },
  weaver: { depth: [0.4, 0.88], cruise: 0.045, dash: 0.08, dashes: 0.15, spell: [4, 8], agility: 1.8, weave: 0.024 },
}
