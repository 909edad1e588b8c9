import { expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { boostOf, veinLevels } from '../../../src/rules/energy/ore'

test.each([
  [0.1, 1.5],
  [100, 1.5],
  [400, 1.25],
  [550, 1.125],
  [1000, 0.75],
  [5000, 0.75],
])('a reserve of %d boosts by %d', (reserve, boost) => {
  expect(boostOf(reserve)).toBeCloseTo(boost, 12)
})

test('a vein’s level leaves out the crumbs in spent hexes', () => {
  expect(
    veinLevels([
      { at: hex(0, 0), vein: 'centre', capacity: 20, reserve: 5, used: 0 },
      { at: hex(1, 0), vein: 'centre', capacity: 10, reserve: 0.09, used: 0 },
      { at: hex(9, 0), vein: 'far', capacity: 8, reserve: 8, used: 0 },
    ]),
  ).toEqual([
    { vein: 'centre', reserve: 5, capacity: 30 },
    { vein: 'middle', reserve: 0, capacity: 0 },
    { vein: 'far', reserve: 8, capacity: 8 },
  ])
})
