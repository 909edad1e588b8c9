import { lerp } from '../../../lib/maths'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { placeBetween, stepTowards, type Place } from '../space'
import { after, type Effect } from './effect'
import { flash, ripple, spray } from './flourishes'

const KINKS = 5
const FESTIVAL_COLOURS = [PALETTE.link, PALETTE.newRoute, PALETTE.allowed]

/** A jagged bolt through each place in turn, thinner with every jump. */
export function lightning(stops: readonly Place[], colour: string): Effect {
  const seed = Math.floor(Math.random() * 1e6)
  return {
    seconds: 0.3,
    draw(paint, age) {
      const flicker = seed + Math.floor(age * 3) * 100
      for (const [jump, from] of stops.entries()) {
        const to = stops[jump + 1]
        if (!to) break
        const kink = (index: number): Place => {
          const stray = index % KINKS === 0 ? 0 : 0.4
          const [way, rise] = [chance(flicker + jump, index) * 6, (index % 2 ? 1 : -0.6) * stray]
          return stepTowards(placeBetween(from, to, index / KINKS), way, stray, rise)
        }
        const beam = { width: 0.5 - jump * 0.05, colour, heat: 1, opacity: 1 - age * age }
        for (let index = 0; index < KINKS; index++) paint.beams.draw(kink(index), kink(index + 1), beam)
      }
    },
  }
}

/** A star that streaks along a line and leaves it glowing. */
export const arrow = (from: Place, to: Place, colour: string): Effect => ({
  seconds: 0.4,
  draw(paint, age) {
    const tip = placeBetween(from, to, Math.min(0.3 + age * 3, 1))
    paint.beams.draw(from, tip, { width: lerp(0.8, 0.2, age), colour, heat: 1, opacity: 1 - age })
    paint.air.draw('spark', {
      at: tip,
      size: 2.2,
      colour: PALETTE.flame,
      opacity: 1 - age,
      additive: 0.8,
      spin: age * 3,
    })
  },
})

/** Three rings, one after another, out to `reach`. */
export const toll = (at: Place, colour: string, reach: number): Effect[] =>
  [0, 0.12, 0.24].map((delay) => ({
    delay,
    seconds: 0.6,
    draw: (paint, age) =>
      paint.decal('ripple', {
        at,
        size: reach * 2 * lerp(0.2, 1, age),
        colour,
        opacity: 0.8 * (1 - age * age),
        additive: 0.4,
      }),
  }))

/** A chrysanthemum: one colour at the rim and another, picked by `variety`, at the heart. */
export function festivalBurst(at: Place, colour: string, reach: number, variety: number): Effect[] {
  const heart = FESTIVAL_COLOURS[variety % FESTIVAL_COLOURS.length] ?? colour
  return [
    flash(at, colour, reach * 2, 0.3),
    ripple(at, colour, reach * 2.2),
    spray(at, colour, { count: 26, reach: reach * 1.15, size: 0.9, seconds: 0.9, lift: -0.6, additive: 0.3 }),
    after(0.08, spray(at, heart, { count: 14, reach: reach * 0.6, size: 0.8, seconds: 0.9, lift: 0.6, additive: 0.3 })),
  ]
}
