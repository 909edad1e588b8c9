import { expect, test } from 'vitest'
import { dailyResult } from '../../src/api/daily'

const waves = (...rows: [ticks: number, kills: number, health: number][]) =>
  rows.map(([ticks, kills, health], index) => ({ wave: index + 1, ticks, kills, health, leaks: 0, ore: 0, hash: 'x' }))
const victory = (ticks: number, health: number) =>
  waves(...Array.from({ length: 20 }, (): [number, number, number] => [ticks, 10, health]))

test('a defeat scores its cleared waves and all its kills, however fast it came', () => {
  const lost = waves([600, 5, 100], [900, 7, 60], [30, 2, 0])
  expect(dailyResult(lost)).toEqual({ score: 2014, waves: 2, health: 0, kills: 14, ticks: 1530 })
})

test.each([
  // 20,000 for the waves, 200 for the kills, 100 a point of health, and what is left of 1,200 seconds.
  ['in 600 s', 900, 100, 30_800],
  ['in 600.7 s, which count as 601', 901, 100, 30_799],
  ['in 2,000 s, with little health', 3000, 7, 20_900],
])('a victory %s', (_, ticks, health, score) => {
  expect(dailyResult(victory(ticks, health))).toMatchObject({ score, waves: 20, health })
})
