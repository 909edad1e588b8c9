import { expect, test } from 'vitest'
import { Stroll } from '../../../src/client/scene/keeper/Stroll'
import { placeOf } from '../../../src/client/scene/space'
import { hex } from '../../../src/lib/hex'

const row = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => hex(from + step, 0))

const treasureAt = (q: number) => ({ type: 'treasureTaken', at: hex(q, 0), gold: 50 }) as const

function strollAlong(way: ReturnType<typeof row>, seconds: number): Stroll {
  const stroll = new Stroll()
  stroll.follow(way)
  stroll.advance(seconds)
  return stroll
}

test('the longest walk is over in two and a half seconds', () => {
  expect(strollAlong(row(0, 60), 2).walking).toBe(true)
  expect(strollAlong(row(0, 60), 2.5).walking).toBe(false)
})

test('a walk ends on the floor of its last hex', () => {
  expect(strollAlong([hex(0, 0), hex(1, 0, -1)], 1).place()).toEqual(placeOf(hex(1, 0, -1)))
})

test('a step taken while walking goes on from where the figure is', () => {
  const stroll = strollAlong(row(0, 3), 0.3)
  const before = stroll.place()
  stroll.follow(row(3, 4))
  expect(stroll.place().x).toBeCloseTo(before.x)
  stroll.advance(2.5)
  expect(stroll.place()).toEqual(placeOf(hex(4, 0)))
})

test('a walk from somewhere else starts there', () => {
  const stroll = strollAlong(row(0, 3), 0.3)
  stroll.follow(row(7, 8))
  expect(stroll.place()).toEqual(placeOf(hex(7, 0)))
})

test('the treasure is reached when the figure is on it, and not before', () => {
  const stroll = strollAlong(row(0, 6), 0)
  for (const q of [1, 2]) stroll.expect(treasureAt(q))
  stroll.advance(0.3)
  expect([stroll.takeReached(), stroll.awaited]).toEqual([[treasureAt(1)], [treasureAt(2)]])
})

test('a way back over the treasure does not put it off', () => {
  const stroll = strollAlong(row(0, 6), 0.3)
  stroll.expect(treasureAt(3))
  stroll.follow(row(0, 6).toReversed())
  while (stroll.takeReached().length === 0) stroll.advance(0.001)
  expect(stroll.place().x).toBeCloseTo(placeOf(hex(3, 0)).x, 1)
  expect(stroll.place(1).x).toBeGreaterThan(stroll.place().x)
})

test('a figure that does not walk has reached everything', () => {
  const stroll = new Stroll()
  stroll.expect(treasureAt(3))
  expect(stroll.takeReached()).toEqual([treasureAt(3)])
})
