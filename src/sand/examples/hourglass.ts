import { FULL_TURN, sin } from '../../lib/maths'
import type { Easel, Ink } from './Easel'
import { bowl, drains } from './garden'

const FLOOR = 7

/** Clones top up the upper bulb and Void takes the foot of the heap, so it never runs out. */
function glass(easel: Easel, height: number, half: number): void {
  const bottom = FLOOR + 8
  const reach = Math.round(height / 2)
  const waist = bottom + reach
  const lid = waist + reach
  const boreAt = (y: number): number => {
    const out = Math.abs(y - waist) / reach
    const swell = sin((Math.min(out / 0.72, 1.35) * FULL_TURN) / 4)
    return 0.6 + half * swell * swell
  }
  const inkAt = (x: number, y: number): Ink | false => {
    const out = Math.abs(x)
    if (out > boreAt(y)) return out < Math.max(boreAt(y - 1), boreAt(y + 1)) + 2 && 'glass'
    return (y > waist ? y < waist + reach * 0.62 + out * 0.15 : y + out < bottom + half * 0.55) && 'sand'
  }
  easel.box(inkAt, [-half - 4, bottom], [half + 4, lid])
  for (const side of [-1, 1]) {
    const post = side * (half + 8)
    easel.box((x, y) => Math.abs(x - post) < 2 + 0.9 * sin(y * 0.45) && 'wood', [post - 3, bottom], [post + 3, lid])
    for (const [end, way] of [
      [bottom, -1],
      [lid, 1],
    ] as const) {
      easel.box('metal', [0, end + way], [post + side * 3, end + way * 2])
      easel.box('wood', [0, end + way * 3], [post + side * 5, end + way * 7])
    }
    const ledge = bottom + reach * 0.2
    easel.box('void', [side * (boreAt(ledge) - 5), ledge], [side * (boreAt(ledge) - 4), ledge])
    for (const across of [2, half * 0.45]) easel.source('sand', [side * across, waist + reach * 0.74])
  }
}

/** Each bowl spills into the next. */
function cascade(easel: Easel, x: number, radius: number, poured: 'oil' | 'water', layers: readonly Ink[]): void {
  const drop = Math.max(radius + 14, Math.floor(easel.top / 8))
  const count = Math.floor((easel.top - FLOOR - 16) / drop)
  const middleOf = (index: number): number => x + (index % 2 ? 0.5 : -0.5) * radius * Math.sign(x)
  for (let index = 0; index < count; index++) {
    const rim = FLOOR + radius + 6 + index * drop
    bowl(easel, [middleOf(index), rim], radius, layers)
    // A higher lip on the far side sends all the overflow one way.
    const lip = middleOf(index) + (index % 2 ? 1 : -1) * Math.sign(x) * (radius - 2)
    easel.box('glass', [lip - 1, rim], [lip + 1, rim + 3])
  }
  for (const across of [-2, 0, 2]) easel.source(poured, [middleOf(count - 1) + across, FLOOR + count * drop + 8])
}

/** Sand runs through a glass, between cascades in which oil lies on water and water on sand. */
export function hourglass(easel: Easel): void {
  const { right, top } = easel
  const half = Math.round(Math.min(top * 0.2, right * 0.36))
  easel.ground('stone', () => FLOOR)
  glass(easel, Math.min(top - 34, half * 6.6), half)
  const room = right - half - 14
  const radius = Math.min(Math.round(room * 0.27), 21)
  cascade(easel, -(right - room / 2), radius, 'oil', ['oil', 'water', 'water', 'sand'])
  cascade(easel, right - room / 2, radius, 'water', ['water', 'water', 'sand'])
  drains(easel, FLOOR + 2)
  easel.run(110)
}
