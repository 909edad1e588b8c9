import { expect, test } from 'vitest'
import { between, pick, pickWeighted, seededDraws, shuffled, type Random } from '../../src/lib/random'

const take = (random: Random, count: number): number[] => Array.from({ length: count }, random)
const always =
  (draw: number): Random =>
  () =>
    draw

test('a seed and a purpose always give the same stream', () => {
  expect(take(seededDraws('vega')('stone', 1, 2), 5)).toEqual(take(seededDraws('vega')('stone', 1, 2), 5))
})

test('drawing from one stream never shifts another', () => {
  const draws = seededDraws('vega')
  const [stones, combat] = [draws('stone'), draws('combat')]
  const interleaved = Array.from({ length: 5 }, () => (take(combat, 7), stones()))
  expect(interleaved).toEqual(take(seededDraws('vega')('stone'), 5))
})

test('names that read alike when joined are different streams', () => {
  const streams = [
    seededDraws('a')('b', 1, 12),
    seededDraws('a')('b', 11, 2),
    seededDraws('ab')(1, 12),
    seededDraws('a')('b', 112),
  ]
  expect(new Set(streams.flatMap((stream) => take(stream, 50))).size).toBe(200)
})

test('the first draws of neighbouring streams are even and independent', () => {
  const draws = seededDraws('altair')
  const cells = new Map<string, number>()
  for (let wave = 0; wave < 16_000; wave++) {
    const cell = [0, 1].map((slot) => Math.floor(draws('stone', wave, slot)() * 4)).join()
    cells.set(cell, (cells.get(cell) ?? 0) + 1)
  }
  expect(cells.size).toBe(16)
  // 1,000 a cell, give or take four standard deviations of 31.
  for (const count of cells.values()) expect(Math.abs(count - 1000)).toBeLessThan(124)
})

test('a draw picks by its place in the unit interval', () => {
  expect(between(always(0.25), 240, 280)).toBe(250)
  expect([0, 0.34, 0.999].map((draw) => pick(always(draw), ['a', 'b', 'c']))).toEqual(['a', 'b', 'c'])
  const items = [{ weight: 1 }, { weight: 0 }, { weight: 3 }]
  expect([0, 0.249, 0.25, 0.999].map((draw) => pickWeighted(always(draw), items).weight)).toEqual([1, 1, 3, 3])
})

test('a shuffle reaches every order', () => {
  const random = seededDraws('vega')('shuffle')
  const orders = new Set(Array.from({ length: 100 }, () => shuffled(random, ['a', 'b', 'c']).join('')))
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba'])
})
