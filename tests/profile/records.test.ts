import { describe, expect, test } from 'vitest'
import { withPastRun, type PastRun } from '../../src/profile/history'
import { recordFor, withRecord, type Result } from '../../src/profile/records'
import { aResult, recording } from './careers'

const idsOf = (results: Result[]): string[] => results.map(({ id }) => id)
const recordsOf = (...results: Result[]): string[] => idsOf(results.reduce(withRecord, []))

describe('records', () => {
  test.each([
    ['more waves, with less health', 11, 0, 'new'],
    ['as many waves, with more health', 10, 51, 'new'],
    ['the same again', 10, 50, 'old'],
    ['fewer waves, with more health', 9, 100, 'old'],
  ])('against 10 waves and 50 health, %s', (_, waves, health, holder) => {
    const old = aResult({ id: 'old', waves: 10, health: 50 })
    expect(recordsOf(old, aResult({ id: 'new', waves, health }))).toEqual([holder])
  })

  test('a run that cleared no wave sets none', () => {
    expect(recordsOf(aResult({ waves: 0 }))).toEqual([])
  })

  test('each difficulty of the campaign has one and so has each Daily, but Classic has one in all', () => {
    expect(
      recordsOf(
        aResult({ id: 'normal' }),
        aResult({ id: 'other seed' }, { seed: 'altair' }),
        aResult({ id: 'hard' }, { difficulty: 'hard' }),
        aResult({ id: 'monday' }, { mode: 'daily', seed: 'daily-2026-07-06' }),
        aResult({ id: 'tuesday' }, { mode: 'daily', seed: 'daily-2026-07-07' }),
        aResult({ id: 'classic' }, { mode: 'classic' }),
        aResult({ id: 'hard classic' }, { mode: 'classic', difficulty: 'hard' }),
      ),
    ).toEqual(['classic', 'tuesday', 'monday', 'hard', 'normal'])
  })

  test('the 101st Daily pushes out the oldest Daily, and no other record', () => {
    const dailies = Array.from({ length: 101 }, (_, at) =>
      aResult({ id: `${at}`, at }, { mode: 'daily', seed: `${at}` }),
    )
    const kept = recordsOf(aResult({ id: 'campaign', at: 0 }), ...dailies)
    expect([kept.length, ...kept.slice(-2)]).toEqual([101, '1', 'campaign'])
  })
})

describe('history', () => {
  const aPastRun = (result: Partial<Result>, commands = 0): PastRun => ({
    ...aResult(result),
    recording: { ...recording, commands: Array.from({ length: commands }, () => ({ type: 'reroll' })) },
  })
  const historyOf = (...runs: PastRun[]): PastRun[] => runs.reduce(withPastRun, [])

  test('keeps the last 30 runs, newest first', () => {
    const kept = idsOf(historyOf(...Array.from({ length: 31 }, (_, at) => aPastRun({ id: `${at}`, at }))))
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([30, '30', '1'])
  })

  test('a run has one entry, which an older save of it does not set back', () => {
    const history = historyOf(
      aPastRun({ waves: 5, at: 1 }),
      aPastRun({ waves: 9, at: 2 }),
      aPastRun({ waves: 7, at: 3 }),
    )
    expect(history).toMatchObject([{ waves: 9, at: 2 }])
  })

  test('long runs push old ones out sooner, and one too long to keep pushes out nothing', () => {
    const history = historyOf(
      aPastRun({ id: 'old', at: 1 }, 20_000),
      aPastRun({ id: 'new', at: 2 }, 15_001),
      aPastRun({ id: 'huge', at: 3 }, 35_001),
    )
    expect(idsOf(history)).toEqual(['new'])
  })
})

test('each world has a record of its own', () => {
  const settings = { mode: 'campaign', seed: 'a', difficulty: 'normal' } as const
  const meadow = { id: 'a', at: 1, settings, waves: 20, health: 100 }
  const cavern = { ...meadow, id: 'b', settings: { ...settings, world: 'cavern' as const }, waves: 5 }
  const records = withRecord([meadow], cavern)
  expect([settings, cavern.settings].map((each) => recordFor(records, each))).toEqual([meadow, cavern])
  expect(recordFor(records, { ...settings, world: 'river' })).toBeUndefined()
})
