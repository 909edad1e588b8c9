import { FULL_TURN } from '../../../lib/maths'
import type { Glyph } from '../draw/glyphs'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, placeBetween, stepTowards, type Place } from '../space'
import type { Effect } from './effect'

const easeOut = (age: number): number => 1 - (1 - age) ** 3

export const flash = (at: Place, colour: string, size: number, seconds = 0.2): Effect => ({
  seconds,
  draw(paint, age) {
    paint.glow(at, size, colour, (1 - age) * 0.8)
    paint.air.draw('spark', { at, size: size * (0.75 - age * 0.4), opacity: (1 - age) * 0.85, additive: 1 })
  },
})

/** A ring that spreads over the ground. */
export const ripple = (at: Place, colour: string, size: number, seconds = 0.5): Effect => ({
  seconds,
  draw: (paint, age) =>
    paint.decal('wave', {
      at,
      size: size * (0.35 + 0.65 * easeOut(age)),
      colour,
      opacity: 1 - age * age,
      additive: 0.4,
    }),
})

interface Spray {
  count: number
  reach: number
  size: number
  seconds: number
  glyph?: Glyph
  /** How far the pieces have risen by the end; below 0 they fall. */
  lift?: number
  additive?: number
}

/** Pieces flung every way. */
export function spray(from: Place, colour: string, options: Spray): Effect {
  const { count, reach, size, seconds, glyph = 'spark', lift = 0, additive = 0.6 } = options
  const seed = Math.floor(Math.random() * 1e6)
  return {
    seconds,
    draw(paint, age) {
      for (let index = 0; index < count; index++) {
        const flown = reach * easeOut(age) * (0.6 + 0.4 * chance(seed, index))
        const slope = Math.asin(chance(seed + 1, index) * 1.3 - 0.3)
        const rise = flown * Math.sin(slope) + lift * age * age
        const at = stepTowards(from, seed + (index * FULL_TURN) / count, flown * Math.cos(slope), rise)
        paint.air.draw(glyph, {
          at,
          size: size * (1 - age * 0.6),
          colour,
          opacity: 1 - age ** 3,
          additive,
          spin: index + age,
        })
      }
    },
  }
}

export const laser = (
  from: Place,
  to: () => Place,
  colour: string,
  { width, seconds } = { width: 0.7, seconds: 0.15 },
): Effect => ({
  seconds,
  draw(paint, age) {
    paint.beams.draw(from, to(), { width: width * (1 - age * 0.55), colour, heat: 1, opacity: 1 - age * age })
    paint.glow(from, 2, colour, 1 - age)
  },
})

export const pillar = (at: Place, colour: string, seconds: number): Effect => ({
  seconds,
  draw: (paint, age) =>
    paint.beams.draw(atHeight(at, 4 + 8 * easeOut(age)), atHeight(at, 0), {
      width: 2.4 * (1 - age),
      colour,
      heat: 0.8,
      opacity: 1 - age,
      tapered: true,
    }),
})

/** A sign that drifts up, or with a `lift` below 0 down, and fades. */
export const floatingSign = (
  at: Place,
  glyph: Glyph,
  colour: string,
  { size = 0.9, lift = 0.9, seconds = 0.5 } = {},
): Effect => ({
  seconds,
  draw: (paint, age) => paint.signs.draw(glyph, { at, size, colour, up: lift * easeOut(age), opacity: 1 - age ** 3 }),
})

/** A light with a tail, on a straight flight. */
export const comet = (from: Place, to: Place, colour: string, seconds: number): Effect => ({
  seconds,
  draw(paint, age) {
    const at = placeBetween(from, to, age)
    paint.beams.draw(placeBetween(from, to, Math.max(age - 0.3, 0)), at, {
      width: 0.7,
      colour,
      heat: 0.8,
      tapered: true,
    })
    paint.glow(at, 2.4, colour)
    paint.air.draw('spark', { at, size: 1.5, colour: PALETTE.white, additive: 1, spin: age * 4 })
  },
})
