import { VOLTAGE } from '../../content/elements'
import { sin, FULL_TURN } from '../../lib/maths'
import { around, curve, type Easel, type Spot } from './Easel'
import { drains, vents } from './garden'

const FLOOR = 6

/** A Clone of electricity in a glass case. It has one free cell, and pulses leave by the pin above that. */
function battery(easel: Easel, [x, y]: Spot, volts: number): void {
  easel.box('glass', [x - 4, y - 11], [x + 4, y - 1])
  easel.box('metal', [x - 2, y - 9], [x + 2, y - 6])
  easel.source('electricity', [x, y - 3], volts / VOLTAGE.step)
  easel.put('air', [x, y - 2])
  easel.box('metal', [x, y - 1], [x, y])
}

/** Its first point is straight below its middle. */
function star(easel: Easel, middle: Spot, radius: number): void {
  easel.line(
    'metal',
    curve(10, (share) => around(middle, radius * (Math.round(share * 10) % 2 ? 1 : 0.45), share - 0.25)),
  )
}

/** A ring about a bare Clone, whose arcs feed traces that fan out to pads. */
function sunburst(easel: Easel, middle: Spot, radius: number, rays: number): void {
  easel.line(
    'metal',
    curve(16, (share) => around(middle, 6, share)),
  )
  easel.source('electricity', middle, 7)
  for (let ray = 0; ray < rays; ray++) {
    const turns = ray / rays
    const reach = radius * (ray % 2 ? 0.68 : 1)
    easel.line('metal', [around(middle, 6, turns), around(middle, reach - 2, turns)])
    easel.line(
      'metal',
      curve(8, (share) => around(around(middle, reach, turns), 2, share)),
    )
  }
}

/** The star is lit only through the water between two plates. A tap keeps that from boiling away. */
function waterGap(easel: Easel, [x, y]: Spot, radius: number): void {
  const [from, bed] = [x - 15, FLOOR + 17]
  battery(easel, [from, FLOOR + 12], 360)
  easel.box('water', [from, bed], [x, bed + 9])
  easel.box('glass', [from, bed - 2], [x + 1, bed])
  easel.box('metal', [from - 1, FLOOR + 12], [from, bed + 9])
  easel.box('metal', [x, bed + 1], [x, y - radius * 0.25])
  for (const across of [4, 6, 8, 10, 12]) for (const up of [21, 24]) easel.source('water', [from + across, bed + up])
  // Under the star, where steam would gather.
  easel.put('void', [x - 4, y - radius * 0.62])
  easel.box('metal', [from + 3, bed + 25], [from + 12, bed + 26])
  drains(easel, FLOOR, [from - 10, x + 4])
  for (const share of [1, 0.55]) star(easel, [x, y], radius * share)
}

/** A high voltage makes a coil glow, and oil that drips on it flares up. */
function heater(easel: Easel, x: number): void {
  const y = FLOOR + 24
  battery(easel, [x + 22, FLOOR + 12], 640)
  const coil = curve(90, (share) => [
    x + 16 - 38 * share + 3 * sin(share * 5 * FULL_TURN + FULL_TURN / 4),
    y + 8 * sin(share * 5 * FULL_TURN),
  ])
  easel.line('metal', [[x + 22, FLOOR + 12], [x + 22, y], ...coil, [x - 19, FLOOR + 12]])
  easel.box('glass', [x - 22, FLOOR + 1], [x - 16, FLOOR + 11])
  easel.warm((_, up) => up > FLOOR + 13 && 750, [x - 26, FLOOR], [x + 24, y + 10])
  for (const across of [-10, 4]) {
    easel.box('metal', [x + across - 2, y + 37], [x + across + 2, y + 40])
    easel.source('oil', [x + across, y + 36])
  }
}

/** Pulses along wires, across water and through a heating coil. */
export function circuit(easel: Easel): void {
  const { left, right, top } = easel
  const wide = right > 125
  easel.ground('stone', () => FLOOR)
  drains(easel, FLOOR)
  vents(easel)
  const radius = wide ? top * 0.26 : 34
  waterGap(easel, [wide ? 0 : -38, FLOOR + 48 + radius], radius)
  heater(easel, wide ? right * 0.58 : 44)
  if (wide) {
    sunburst(easel, [left * 0.66, top * 0.68], Math.min(top * 0.22, right * 0.26), 12)
    sunburst(easel, [left * 0.74, top * 0.24], 20, 8)
    sunburst(easel, [right * 0.66, top * 0.78], top * 0.15, 8)
  } else if (top > 190) {
    sunburst(easel, [26, top - 62], 42, 12)
    sunburst(easel, [-48, top - 30], 20, 8)
  }
  easel.run(170)
}
