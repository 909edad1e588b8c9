import type { Painter } from '../draw/Painter'

/** Something brief. It keeps no state: its picture follows from its age, which runs from 0 to 1. */
export interface Effect {
  seconds: number
  delay?: number
  draw: (paint: Painter, age: number) => void
}

export const after = (delay: number, effect: Effect): Effect => ({ ...effect, delay: delay + (effect.delay ?? 0) })
