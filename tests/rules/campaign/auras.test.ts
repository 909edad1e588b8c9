import { expect, test } from 'vitest'
import { aRun, type TestRun } from '../../support/aRun'

/** A Diamond under four Opals, of which the newest is of quality 5. */
const underFour = (start: TestRun) =>
  start
    .barren()
    .source(0, 0)
    .tower('TO', 1, 0)
    .tower('DE', 0, 1)
    .tower('DE', 2, 0)
    .tower('DE', 1, -1)
    .tower('DE', 1, 1, 5)
const hasteIn = (run: TestRun) => run.fight().tower(1, 0).supply?.haste

test('in the campaign only the three strongest auras count', () => {
  expect(hasteIn(underFour(aRun({ mode: 'campaign' })))).toBeCloseTo(2.4 * 2 * 2)
})

test('in Classic they all do', () => {
  expect(hasteIn(underFour(aRun()))).toBeCloseTo(2.4 * 2 * 2 * 2)
})
