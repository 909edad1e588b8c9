import type { Painter } from '../draw/Painter'

/** Something brief. It keeps no state: its picture follows from its age, which runs from 0 to 1. */
export interface Effect {
  seconds: number
  delay?: number
  /** It flashes or flies about and tells nothing new, so reduced motion leaves it out. */
  showy?: boolean
  draw: (paint: Painter, age: number, calm: boolean) => void
}

export const after = (delay: number, ...effects: Effect[]): Effect[] =>
  effects.map((effect) => ({ ...effect, delay: delay + (effect.delay ?? 0) }))

export const easeOut = (age: number): number => 1 - (1 - age) ** 3
