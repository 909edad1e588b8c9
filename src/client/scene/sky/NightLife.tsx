import { FULL_TURN } from '../../../lib/maths'
import type { Model } from '../draw/Figures'
import { piece } from '../draw/sculpt'
import { turned } from '../draw/shapes'
import { useDraw } from '../draw/useDraw'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { atHeight, MIDDLE, stepTowards } from '../space'

const FIREFLIES = { count: 80, colour: '#e2ff8a' }
const SKY_LANTERNS = { count: 34, lowest: -16, climb: 30, seconds: 110 }

const skyLantern: Model = () =>
  piece(turned(6, [0, 0], [0.24, 0], [0.38, 0.62], [0.26, 0.84], [0, 0.88]), [PALETTE.flame, '#f2683a'], { glow: 1 })

/** Fireflies over the island, and paper lanterns rising past it. */
export function NightLife(): null {
  useDraw((paint, { idle }) => {
    for (let fly = 0; fly < FIREFLIES.count; fly++) {
      const own = chance(fly, 1)
      const shine = Math.sin(idle * (0.5 + own) + fly * 7)
      if (shine <= 0) continue
      const home = stepTowards(MIDDLE, chance(fly, 2) * FULL_TURN, 6 + 23 * Math.sqrt(chance(fly, 3)))
      const at = stepTowards(home, idle * (own - 0.5) + fly, 1.4, 1.2 + Math.sin(idle * 0.6 + fly) * 0.6)
      paint.glow(at, 0.75, FIREFLIES.colour, shine * 0.55)
      paint.glow(at, 0.2, PALETTE.white, shine)
    }

    for (let lantern = 0; lantern < SKY_LANTERNS.count; lantern++) {
      const age = (idle / SKY_LANTERNS.seconds + chance(lantern, 4)) % 1
      const height = SKY_LANTERNS.lowest + age * SKY_LANTERNS.climb
      const at = stepTowards(MIDDLE, lantern * 2.4 + age * 0.3, 33 + chance(lantern, 5) * 14, height)
      const opacity = Math.min(age * 8, (1 - age) * 4, 1)
      paint.figures.draw(skyLantern, { at, roll: Math.sin(idle * 0.7 + lantern) * 0.12, opacity, size: 0.9 })
      paint.glow(atHeight(at, height + 0.3), 3, PALETTE.lamplight, opacity * 0.5)
    }
  })

  return null
}
