import { expect, test } from 'vitest'
import { CREATURES } from '../../src/content/creatures'
import { CAMPAIGN_ROSTER, classicWave } from '../../src/content/waves'

test.each([
  [1, 'NORMAL_WEAK', 5, 0.8],
  [2, 'NORMAL_WEAK', 7, 0.8],
  [3, 'NORMAL_WEAK', 9, 0.8],
  [4, 'TOUGH', 7, 1],
  [5, 'NORMAL', 10, 0.8],
  [6, 'MAGIC_RESIST', 10, 0.75],
  [7, 'PHYSICAL_RESIST', 10, 0.75],
  [8, 'FAST', 15, 0.5],
  [9, 'NORMAL', 20, 0.4],
  [10, 'BOSS', 1, 1],
])('wave %i is %s × %i, one every %d s', (wave, enemy, count, interval) => {
  expect(classicWave(wave)).toEqual({ enemy, count, interval })
})

test('after the tenth, waves 6 to 10 repeat', () => {
  expect([11, 12, 13, 14, 15, 16, 200].map(classicWave)).toEqual([6, 7, 8, 9, 10, 6, 10].map(classicWave))
})

test('every creature has the role of the Classic wave whose count it takes', () => {
  for (const { id, role } of CREATURES) expect(role, id).toBe(classicWave(CAMPAIGN_ROSTER.indexOf(id) + 1).enemy)
})
