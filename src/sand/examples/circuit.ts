import { VOLTAGE } from '../../content/elements'
import { sin, FULL_TURN } from '../../lib/maths'
import { around, curve, type Easel, type Spot } from './Easel'
import { bowl, drains } from './garden'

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
  easel.line('metal', curve(10, (share) => around(middle, radius * (Math.round(share * 10) % 2 ? 1 : 0.45), share - 0.25)))
}

/** A ring about a bare Clone, whose arcs feed traces that fan out to pads. */
function sunburst(easel: Easel, middle: Spot, radius: number, rays: number): void {
  easel.line('metal', curve(16, (share) => around(middle, 6, share)))
  easel.source('electricity', middle, 7)
  for (let ray = 0; ray < rays; ray++) {
    const turns = ray / rays
    const reach = radius * (ray % 2 ? 0.68 : 1)
    easel.line('metal', [around(middle, 6, turns), around(middle, reach - 2, turns)])
    easel.line('metal', curve(8, (share) => around(around(middle, reach, turns), 2, share)))
  }
}

/** The star is lit only through the water between two wires. */
function waterGap(easel: Easel, x: number, starAt: Spot, radius: number): void {
  const rim = FLOOR + 22
  battery(easel, [x - 28, FLOOR + 12], 320)
  bowl(easel, [x, rim], 18, ['air', 'water', 'water', 'water', 'water', 'water'])
  easel.box('glass', [x - 5, FLOOR + 1], [x + 5, FLOOR + 4])
  for (const side of [-1, 1]) easel.source('water', [x + side * 14, rim - 3])
  easel.line('metal', [[x - 28, FLOOR + 12], [x - 28, rim + 8], [x - 5, rim + 8], [x - 5, rim - 9]])
  const fork = starAt[1] - radius * 0.45
  easel.line('metal', [[x + 5, rim - 9], [x + 5, rim + 14], [starAt[0], rim + 14], [starAt[0], fork]])
  star(easel, starAt, radius)
  star(easel, starAt, radius * 0.55)
  easel.line('metal', [[starAt[0], fork], [starAt[0], starAt[1] - radius * 0.25]])
}

/** A high voltage makes a coil glow, and oil that drips on it flares up. */
function heater(easel: Easel, x: number): void {
  const y = FLOOR + 24
  battery(easel, [x + 22, FLOOR + 12], 420)
  const coil = curve(90, (share) => [x + 16 - 38 * share + 3 * sin(share * 5 * FULL_TURN + FULL_TURN / 4), y + 8 * sin(share * 5 * FULL_TURN)])
  easel.line('metal', [[x + 22, FLOOR + 12], [x + 22, y], ...coil, [x - 19, FLOOR + 12]])
  easel.box('glass', [x - 22, FLOOR + 1], [x - 16, FLOOR + 11])
  easel.warm((_, up) => up > FLOOR + 13 && 750, [x - 26, FLOOR], [x + 24, y + 10])
  bowl(easel, [x - 2, y + 44], 7, ['oil'])
  easel.source('oil', [x - 2, y + 37])
}

/** Pulses along wires, across water and through a heating coil. */
export function circuit(easel: Easel): void {
  const { left, right, top } = easel
  const wide = right > 125
  easel.ground('stone', () => FLOOR)
  drains(easel, FLOOR)
  const gap = wide ? -12 : -38
  const radius = wide ? top * 0.26 : 34
  waterGap(easel, gap, [gap + 5, FLOOR + 50 + radius], radius)
  heater(easel, wide ? right * 0.58 : 44)
  if (wide) {
    sunburst(easel, [left * 0.64, top * 0.68], Math.min(top * 0.22, right * 0.26), 12)
    sunburst(easel, [left * 0.74, top * 0.24], 20, 8)
    sunburst(easel, [right * 0.66, top * 0.78], top * 0.15, 8)
  } else if (top > 190) {
    sunburst(easel, [26, top - 62], 42, 12)
    sunburst(easel, [-48, top - 30], 20, 8)
  }
  easel.run(200)
}
