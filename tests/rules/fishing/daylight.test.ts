import { expect, test } from 'vitest'
import { darknessAt, hourAt, periodAt, timeUntil } from '../../../src/rules/fishing/daylight'

test('a day lasts twelve minutes', () => {
  expect([0, 30_000, 6 * 60_000, 12 * 60_000, 13 * 60_000].map(hourAt)).toEqual([0, 1, 12, 0, 2])
})

test.each([
  [0, 'night', 1],
  [4, 'twilight', 1],
  [5.5, 'twilight', 0.5],
  [7, 'day', 0],
  [16.9, 'day', 0],
  [18.5, 'twilight', 0.5],
  [20, 'night', 1],
])('hour %d is %s, and %d dark', (hour, period, darkness) => {
  expect([periodAt(hour), darknessAt(hour)]).toEqual([period, darkness])
})

test('the wait for a period runs over midnight, and twilight comes twice', () => {
  expect(timeUntil('day', 23)).toBe(8 * 30_000)
  expect([timeUntil('twilight', 1), timeUntil('twilight', 12)]).toEqual([3 * 30_000, 5 * 30_000])
})
