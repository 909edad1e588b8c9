import { lerp } from '../../lib/maths'
import { VOLLEY_EVERY } from '../tables'
import { ELEMENT_IDS } from '../../content/elements'
import { around, curve, type Easel, type Spot } from './Easel'
import { bamboo, gardenLamp, lantern, rough, sagging } from './garden'

const WATER = 16
const BANK = 20
/** No spark flies this far, so wood is safe below it. */
const SPARK_REACH = 62
const ROUND = VOLLEY_EVERY[ELEMENT_IDS.spark]!

/** In the order of firing. Across is a share of the half width; up is 0 clear of the torii and 1 near the top. */
const WIDE_SKY: readonly Spot[] = [
  [0.05, 0.6],
  [-0.62, 0.7],
  [0.74, 0.9],
  [-0.3, 0.1],
  [0.55, -0.3],
  [-0.82, 0],
  [0.33, 1],
  [-0.56, -0.35],
  [0.8, -0.1],
  [-0.22, 1],
  [0.4, 0.1],
]
const NARROW_SKY: readonly Spot[] = [
  [-0.4, 0.25],
  [0.45, 0.8],
  [0.5, 0.05],
  [-0.5, 0.95],
  [0.1, 0.45],
  [-0.55, 0],
  [0.1, 1],
  [0.6, 0.4],
]

function torii(easel: Easel, height: number): void {
  const half = height * 0.34
  for (const side of [-1, 1]) {
    easel.line(
      'wood',
      [
        [side * (half + 2), 4],
        [side * half, height - 4],
      ],
      1.6,
    )
    easel.box('metal', [side * (half + 2) - 3, 4], [side * (half + 2) + 3, WATER + 3])
  }
  easel.box('wood', [-half * 1.45, height * 0.72], [half * 1.45, height * 0.72 + 2])
  easel.box('wood', [-1, height * 0.72], [1, height - 4])
  const beam = (lift: number, reach: number): Spot[] =>
    curve(12, (share) => [
      (2 * share - 1) * half * reach,
      height + lift + 4 * Math.abs((2 * share - 1) * (2 * share - 1) * (2 * share - 1)),
    ])
  easel.line('metal', beam(-1, 1.8), 0.4)
  easel.line('wood', beam(-4, 1.62), 1.4)
}

/** Spaced Clones of spark that let off together. */
function shell(easel: Easel, middle: Spot, phase: number): void {
  easel.source('spark', middle, phase)
  for (let arm = 0; arm < 6; arm++) easel.source('spark', around(middle, 3, arm / 6), phase)
}

function lanternRow(easel: Easel, from: Spot, to: Spot): void {
  const rope = sagging(from, to, 7)
  easel.line('metal', curve(16, rope))
  const count = Math.round(Math.abs(to[0] - from[0]) / 17)
  for (let index = 0; index < count; index++) lantern(easel, rope((index + 0.5) / count))
}

/** A torii in a pond, lanterns and bamboo, under shells that burst in turn. */
export function fireworks(easel: Easel): void {
  const { right, top } = easel
  const gate = Math.min(top * 0.36, 72)
  const shore = Math.min(gate * 1.15, right - 26)
  const land = (x: number): number => Math.min(BANK + rough(x), 4 + Math.max(0, Math.abs(x) - shore + 16) * 0.8)
  easel.ground('stone', land)
  easel.ground('water', () => WATER)
  torii(easel, gate)

  for (const side of [-1, 1]) {
    bamboo(easel, [side * (right - 6), BANK], gate * 1.25, -side * 7)
    if (right < 125) gardenLamp(easel, [side * (shore + 5), BANK])
    else {
      bamboo(easel, [side * (right - 19), BANK], gate * 0.85, -side * 5)
      easel.box('metal', [side * (shore + 2), BANK - 2], [side * (shore + 3), BANK + 40])
      lanternRow(easel, [side * (shore + 3), BANK + 38], [side * (right - 22), BANK + 42])
    }
  }

  const lowest = gate + SPARK_REACH
  const highest = Math.max(top - 30, lowest)
  const shells = right < 125 ? NARROW_SKY : WIDE_SKY
  shells.forEach(([across, up], index) =>
    shell(
      easel,
      [across * right, lerp(lowest, highest, Math.max(up, 0)) + Math.min(up, 0) * gate],
      Math.round((index * ROUND) / shells.length),
    ),
  )
  easel.run(ROUND + 20)
}
