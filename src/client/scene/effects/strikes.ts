import { FULL_TURN, lerp } from '../../../lib/maths'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeBetween, stepTowards, type Place } from '../space'
import type { Effect } from './effect'

const KINKS = 4

/** A jagged bolt through each place in turn, thinner with every jump. */
export function lightning(stops: readonly Place[], colour: string): Effect {
  const seed = Math.floor(Math.random() * 1e6)
  const strokes = stops.slice(1).flatMap((to, jump) => {
    const kink = (index: number): Place => {
      const stray = index % KINKS === 0 ? 0 : 0.45
      const along = placeBetween(stops[jump] ?? to, to, index / KINKS)
      return stepTowards(along, chance(seed + jump, index) * FULL_TURN, stray, index % 2 ? stray : -stray)
    }
    return Array.from({ length: KINKS }, (_, i) => ({ from: kink(i), to: kink(i + 1), width: 0.42 - jump * 0.05 }))
  })
  return {
    seconds: 0.26,
    draw(paint, age) {
      const beam = { width: 0, colour, heat: 0.7, opacity: 1 - age * age }
      for (const { from, to, width } of strokes) {
        beam.width = width
        paint.beams.draw(from, to, beam)
      }
    },
  }
}

/** A star that streaks along a line and leaves it glowing. */
export const arrow = (from: Place, to: Place, colour: string): Effect => ({
  seconds: 0.4,
  draw(paint, age) {
    const tip = placeBetween(from, to, Math.min(0.3 + age * 3, 1))
    paint.beams.draw(from, tip, { width: lerp(0.6, 0.2, age), colour, heat: 0.6, opacity: 1 - age })
    paint.air.draw('spark', { at: tip, size: 2, colour: PALETTE.flame, opacity: 1 - age, spin: age * 3 })
  },
})

/** Two rings, one after another, out to `reach`. */
export const toll = (at: Place, colour: string, reach: number): Effect[] =>
  [0, 0.14].map((delay) => ({
    delay,
    seconds: 0.6,
    showy: delay > 0,
    draw(paint, age, calm) {
      const size = reach * 2 * (calm ? 1 : lerp(0.2, 1, age))
      paint.decal('ripple', { at, size, colour, opacity: 0.8 * (1 - age * age), additive: 0.4 })
    },
  }))
