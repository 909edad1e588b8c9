import type { Glyph } from '../draw/glyphs'
import { PALETTE } from '../palette'
import { atHeight, placeBetween, type Place } from '../space'
import { easeOut, type Effect } from './effect'

/** Its glow lies behind the figures, so that it sets them off and never blots them out. */
export const flash = (at: Place, colour: string, size: number, seconds = 0.2): Effect => ({
  seconds,
  showy: true,
  draw(paint, age) {
    paint.halo(at, size, colour, (1 - age) * 0.7)
    paint.air.draw('spark', { at, size: size * (0.7 - age * 0.4), colour: PALETTE.paper, opacity: 1 - age })
  },
})

/** A ring that spreads over the ground. */
export const ripple = (at: Place, colour: string, size: number, seconds = 0.5): Effect => ({
  seconds,
  draw(paint, age, calm) {
    const spread = calm ? 0.6 : 0.35 + 0.65 * easeOut(age)
    paint.decal('wave', { at, size: size * spread, colour, opacity: 1 - age * age, additive: 0.3 })
  },
})

/** An outline that swells in the air. */
export const pop = (at: Place, glyph: Glyph, colour: string, size: number, seconds = 0.3): Effect => ({
  seconds,
  showy: true,
  draw: (paint, age) =>
    paint.air.draw(glyph, { at, size: size * (0.45 + 0.55 * easeOut(age)), colour, opacity: 1 - age * age }),
})

export const laser = (from: Place, to: () => Place, colour: string, width: number, seconds: number): Effect => ({
  seconds,
  draw: (paint, age) =>
    paint.beams.draw(from, to(), { width: width * (1 - age * 0.55), colour, heat: 0.6, opacity: 1 - age * age }),
})

export const pillar = (at: Place, colour: string, seconds: number, floor = 0): Effect => ({
  seconds,
  showy: true,
  draw: (paint, age) =>
    paint.beams.draw(atHeight(at, floor + 4 + 8 * easeOut(age)), atHeight(at, floor), {
      width: 1.8 * (1 - age),
      colour,
      heat: 0.6,
      opacity: 1 - age,
      tapered: true,
    }),
})

/** A sign that springs out, drifts up, or with a `lift` below 0 down, and fades. */
export const floatingSign = (
  at: Place,
  glyph: Glyph,
  colour: string,
  { size = 1, lift = 0.9, aside = 0, seconds = 0.5 } = {},
): Effect => ({
  seconds,
  draw(paint, age, calm) {
    const risen = calm ? 1 : easeOut(age)
    paint.signs.draw(glyph, {
      at,
      size: size * (1.3 - risen * 0.3),
      colour,
      right: aside,
      up: lift * risen,
      opacity: 1 - age ** 4,
    })
  },
})

/** A light with a tail, on a straight flight. */
export const comet = (from: Place, to: Place, colour: string, seconds: number): Effect => ({
  seconds,
  showy: true,
  draw(paint, age) {
    const at = placeBetween(from, to, age)
    const tail = placeBetween(from, to, Math.max(age - 0.35, 0))
    paint.beams.draw(tail, at, { width: 0.55, colour, heat: 0.5, tapered: true })
    paint.air.draw('spark', { at, size: 1.3, spin: age * 4 })
  },
})
