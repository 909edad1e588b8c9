import { lerp } from '../../lib/maths'
import { curve, distance, type Easel, type Ink, type Spot } from './Easel'
import { bamboo, bowl, drains, gardenLamp } from './garden'

const FLOOR = 8

function stove(easel: Easel, x: number, radius: number, height: number): void {
  for (const side of [-1, 1])
    easel.box('stone', [x + side * (radius - 3), FLOOR], [x + side * (radius + 4), FLOOR + height * 0.3])
  for (let across = -radius * 0.4; across <= radius * 0.4; across += 4) easel.source('fire', [x + across, FLOOR + 3])
}

/** Glass lets heat in slowly, and Clones at the waterline keep it topped up. */
function flask(easel: Easel, middle: Spot, radius: number): void {
  const [x, y] = middle
  const inkAt = (...spot: Spot): Ink | false => {
    const out = distance(spot, middle)
    if (out >= radius) return false
    if (out > radius - 2.5) return 'glass'
    return spot[1] < y ? 'water' : 'air'
  }
  const corners: [Spot, Spot] = [
    [x - radius, y - radius],
    [x + radius, y + radius],
  ]
  easel.box(inkAt, ...corners)
  easel.warm((...spot) => inkAt(...spot) !== false && (spot[1] < y - radius * 0.8 ? 130 : 100), ...corners)
  for (const side of [-1, 1]) for (const depth of [2, 5]) easel.source('water', [x + side * (radius - 5), y - depth])
}

/** A bell with a tray of melting ice for its roof. */
function condenser(easel: Easel, [x, y]: Spot, half: number): void {
  easel.box('glass', [x - half, y - 24], [x + half, y])
  easel.box('air', [x - half + 2, y - 24], [x + half - 2, y])
  easel.box('metal', [x - half, y], [x + half, y + 1])
  easel.box('metal', [x - half, y], [x - half + 1, y + 13])
  easel.box('metal', [x + half - 1, y], [x + half, y + 8])
  easel.box(
    (across, up) => (up < y + 6 ? 'water' : across % 7 !== 0 && 'ice'),
    [x - half + 2, y + 2],
    [x + half - 2, y + 10],
  )
  for (const across of [-0.75, -0.45, -0.1, 0.3]) easel.source('ice', [x + across * half, y + 12])
}

function shelves(easel: Easel, from: number, to: number): void {
  const jars: Ink[][] = [
    ['air', 'oil', 'water'],
    ['air', 'sand', 'sand'],
    ['air', 'water', 'water'],
    ['air', 'oil', 'oil'],
  ]
  for (const x of [from, to]) easel.box('wood', [x - 1, FLOOR + 1], [x + 1, FLOOR + 74])
  for (let shelf = 0; shelf < 3; shelf++) {
    const y = FLOOR + 6 + shelf * 24
    easel.box('wood', [from - 3, y - 2], [to + 3, y])
    bowl(easel, [(from + to) / 2 + (shelf % 2 ? 3 : -3), y + 12], 12, jars[shelf]!)
  }
  easel.box('wood', [from - 4, FLOOR + 73], [to + 4, FLOOR + 76])
}

/** A still: water boils in the flask, and its steam climbs the neck to a cold roof and drips into a bowl. */
export function boiler(easel: Easel): void {
  const { left, right, top, unit } = easel
  const radius = Math.round(29 * unit)
  const middle: Spot = [Math.round(-40 * unit), FLOOR + radius + 15]
  const half = Math.round(23 * unit)
  const roof: Spot = [Math.round(42 * unit), Math.round(Math.min(top - 20, Math.max(top * 0.7, 130 * unit)))]
  const neck = curve(16, (share) => [
    lerp(middle[0], roof[0] - half + 3, share * share),
    lerp(middle[1] + radius - 6, roof[1] - 9, share * (1.45 - 0.45 * share)),
  ])

  easel.ground('stone', () => FLOOR)
  easel.line('glass', neck, 7.5)
  stove(easel, middle[0], radius, radius)
  flask(easel, middle, radius)
  condenser(easel, roof, half)
  easel.line('air', neck, 5.5)

  const cup = half + 3
  bowl(easel, [roof[0], FLOOR + cup + 8], cup, ['air', 'water', 'water'])
  easel.box('glass', [roof[0] - 1, FLOOR + 1], [roof[0] + 1, FLOOR + 9])
  drains(easel, FLOOR, [roof[0] - 12, roof[0] + 12])
  if (right > 80 * unit + 45) {
    shelves(easel, left + 12, left + 46)
    gardenLamp(easel, [right - 42, FLOOR + 1])
    bamboo(easel, [right - 22, FLOOR], top * 0.7, -8)
    bamboo(easel, [right - 10, FLOOR], top * 0.5, 3)
  }
  easel.line('steam', neck.slice(4), 3)
  easel.run(120)
}
