import { FULL_TURN, lerp } from '../../../lib/maths'
import type { Place } from '../space'
import { brushAt, type Brush } from './brush'
import { festivalColour } from './colours'
import { easeOut, type Effect } from './effect'

const [PETALS, RINGS] = [45, 3]

/** A chrysanthemum: streaks of one colour at the rim and another at the heart, with the battle showing between. */
export function drawFirework(brush: Brush, x: number, y: number, reach: number, variety: number, age: number): void {
  const width = reach * 0.045
  for (let petal = 0; petal < PETALS; petal++) {
    const ring = petal % RINGS
    const flown = reach * easeOut(0.1 + age * 0.9) * (1 - ring * 0.27)
    const angle = variety + (petal * FULL_TURN) / PETALS
    const [right, up] = [Math.cos(angle) * flown, Math.sin(angle) * flown - reach * 0.2 * age * age]
    const colour = festivalColour(variety + (ring === RINGS - 1 ? 1 : 0))
    brush('disc', colour, x + right, y + up, lerp(flown * 0.5, width, age), width, angle, 1 - age ** 3)
  }
}

export const firework = (at: Place, reach: number, variety: number, seconds: number): Effect => ({
  seconds,
  showy: true,
  draw: (paint, age) => drawFirework(brushAt(paint, at, reach), 0, 0, 1, variety, age),
})
