import { clamp, lerp, sin } from '../../lib/maths'
import type { Easel, Spot } from './Easel'
import { drains, fir, gardenLamp, rough, vents } from './garden'

/** Fire in a metal box, whose lid is the floor of a pool. */
function furnace(easel: Easel, [x, y]: Spot, half: number): void {
  easel.box('metal', [x - half, y - 9], [x + half, y])
  easel.box('fire', [x - half + 1, y - 8], [x + half - 1, y - 2])
  for (let across = 3 - half; across < half - 1; across += 3) easel.source('fire', [x + across, y - 6])
  easel.warm(() => 300, [x - half, y - 1], [x + half, y])
}

/** Meltwater falls from an icy crag, by terraces, to a hot pool that steams. */
export function springs(easel: Easel): void {
  const { left, right, top } = easel
  const across = (share: number): number => Math.round(lerp(left, right, share))
  const hot = { from: across(0.44), to: across(0.8), level: Math.round(top * 0.08) + 22 }
  const pools = [
    { from: across(0.13), to: across(0.29), level: Math.round(top * 0.56) },
    { from: across(0.29), to: hot.from, level: Math.round(top * 0.38) },
    hot,
  ]
  const crag = Math.round(top * 0.72)
  const bank = hot.level + 1
  const floorOf = (x: number): number => {
    const pool = pools.find(({ from, to }) => x >= from && x < to)
    if (!pool) return x < hot.from ? crag + rough(x) : bank
    const inland = Math.min(x - pool.from + 3, pool.to - 3 - x)
    return pool.level - clamp(inland * 1.3, 0, pool === hot ? 14 : 10)
  }
  easel.ground('stone', floorOf)
  const inSeam = (x: number, y: number): boolean => (y + 5 * sin(x * 0.05) + x * 0.12 + top) % 31 < 3 + rough(x)
  easel.box(
    (x, y) => inSeam(x, y) && y < floorOf(x + 6) - 6 && y < floorOf(x) - 6 && 'sand',
    [left, 0],
    [hot.from, crag],
  )
  // Spouts throw the water clear of the rock.
  for (const { to, level } of [{ to: across(0.13) + 3, level: crag }, ...pools.slice(0, 2)])
    easel.box('wood', [to - 6, level - 2], [to + (right > 125 ? 5 : 2), level])
  for (const { from, to, level } of pools) easel.ground('water', () => level, from, to - 1)
  easel.warm((x, y) => y > floorOf(x) && (y < hot.level - 9 ? 101 : 90), [hot.from + 8, 0], [hot.to, hot.level])
  furnace(easel, [(hot.from + hot.to) / 2, hot.level - 14], Math.round((hot.to - hot.from) * 0.13))

  const brink = across(0.13)
  easel.ground('ice', (x) => crag + 4 + (brink - x) * 0.35 + 2 * rough(x * 2), left, brink - 1)
  for (const x of [1, 3, 5]) for (const y of [3, 5]) easel.source('water', [brink + x, crag + y])
  fir(easel, [left + (brink - left) * 0.4, crag + 2], top * 0.17, 'glass')

  easel.ground('ice', (x) => bank + Math.min((x - hot.to - 8) * 0.4, 6 + rough(x)), hot.to + 9)
  drains(easel, hot.level - 1, [hot.to - 9])
  drains(easel, bank, [right - 3, hot.to + 14])
  vents(easel)
  gardenLamp(easel, [hot.to + 4, bank + 1])
  fir(easel, [right - 12, bank + 2], Math.min(top * 0.27, right * 0.45), 'glass')
  if (right > 125) fir(easel, [right - 36, bank + 2], top * 0.19, 'glass')
  easel.run(120)
}
