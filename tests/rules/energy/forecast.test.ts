import { expect, test } from 'vitest'
import { oreForecast } from '../../../src/rules/energy/forecast'
import { aRun, type TestRun } from '../../support/aRun'

const ground = aRun({ mode: 'campaign' }).barren()
const mine = ground.source(0, 0, 60, 100)

/** The forecast if the last wave took `used` from every hex. */
const forecastOf = ({ run }: TestRun, used: number) =>
  oreForecast({ ...run, board: { ...run.board, ore: run.board.ore.map((hex) => ({ ...hex, used })) } })

// Each wave takes 30 and 15 grow back, so the waves start with 60, 45 and 30.
test.each([
  [6, [{ vein: 'centre', wave: 8 }]],
  [8, [{ vein: 'centre', wave: 10 }]],
  [9, []],
])('before wave %i it names the wave that empties a vein, unless starfall comes first', (wave, dry) => {
  expect(forecastOf(mine.atWave(wave), 30)).toEqual(dry)
})

test('a vein that grows back as fast as it is used is safe', () => {
  expect(forecastOf(mine, 15)).toEqual([])
})

test('ore without a miner is neither a reserve nor a worry', () => {
  expect(forecastOf(mine.ore(5, 0, 500).atWave(6), 30)).toEqual([{ vein: 'centre', wave: 8 }])
  expect(forecastOf(ground.ore(0, 0, 60, 100), 30)).toEqual([])
})

test('it goes by what a real wave took', () => {
  // Five shots at 0.12 leave 0.4 of 1, and 0.15 grows back: too little for five more.
  const after = ground.source(0, 0, 1).tower('MIRROR', 1, 0).fightWave({ enemyHealth: 1 })
  expect(after.run.board.ore[0]?.used).toBeCloseTo(0.6)
  expect(oreForecast(after.run)).toEqual([{ vein: 'centre', wave: 2 }])
})
