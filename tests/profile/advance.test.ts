import { describe, expect, test } from 'vitest'
import { setAside } from '../../src/profile/advance'
import { merged } from '../../src/profile/merged'
import { newCareer } from '../../src/profile/profile'
import { aRun } from '../support/aRun'
import { afterWave, reached, recording, stepped } from './careers'

const classic = aRun()
const campaign = aRun({ mode: 'campaign' })

describe('lifetime counters', () => {
  const once = afterWave(campaign, { kills: 4, gold: 20 })

  test('add up over runs', () => {
    const { lifetime } = afterWave(campaign, { kills: 5, gold: 25 }, { career: once, id: 'b' }).profile.ledger
    expect(lifetime).toMatchObject({ waves: 2, kills: 9, goldEarned: 45, wins: 0 })
  })

  test('a wave fought again from a save adds only what it betters', () => {
    expect(afterWave(campaign, { kills: 4, gold: 20 }, { career: once })).toBe(once)
    const { lifetime } = afterWave(campaign, { kills: 5, gold: 10 }, { career: once }).profile.ledger
    expect(lifetime).toMatchObject({ waves: 1, kills: 5, goldEarned: 20 })
  })

  test("the past of somebody else's save adds nothing", () => {
    const { lifetime } = afterWave(reached(campaign, 30, { kills: 300 }), { kills: 1 }).profile.ledger
    expect(lifetime).toMatchObject({ waves: 1, kills: 1 })
  })
})

describe('the end of a run', () => {
  test('a defeat goes into the history and sets a record', () => {
    const { records, history } = afterWave(reached(campaign, 8), { health: 0 }).profile
    const result = { id: 'a', at: 1000, settings: campaign.run.settings, waves: 7, health: 0 }
    expect([records, history]).toEqual([[result], [{ ...result, recording }]])
  })

  test('a run that is won, won again from a save and played on counts once', () => {
    const last = reached(classic, 10)
    const wonTwice = afterWave(last, {}, { career: afterWave(last) })
    const { profile } = afterWave(reached(classic, 13), { health: 0 }, { career: wonTwice })
    expect(profile).toMatchObject({
      ledger: { lifetime: { wins: 1 } },
      records: [{ waves: 12 }],
      history: [{ waves: 12 }],
    })
  })

  test('an assisted run is in the history, but sets no record', () => {
    const { profile } = afterWave(reached(classic, 10), {}, { assisted: true })
    expect(profile).toMatchObject({ records: [], history: [{ waves: 10 }] })
  })

  test('a run that is left counts as far as it got, if it got anywhere', () => {
    const left = (wave: number) => setAside(newCareer(), { id: 'a', run: reached(campaign, wave).run, recording }, 1)
    expect(left(4).profile).toMatchObject({ records: [{ waves: 3, health: 100 }], history: [{ waves: 3 }] })
    expect(left(1)).toEqual(newCareer())
  })
})

test('Practice earns nothing', () => {
  const practice = reached(aRun({ mode: 'practice' }), 10)
  expect(afterWave(practice, { kills: 1 })).toEqual(newCareer())
  expect(setAside(newCareer(), { id: 'a', run: practice.run, recording }, 1)).toEqual(newCareer())
})

test('a creature is met when its wave starts, and not before', () => {
  expect(afterWave(campaign).profile.met).toEqual(['NORMAL_WEAK'])
  const second = reached(campaign, 2)
  expect(stepped(second, second.startWave()).profile.met).toEqual(['NORMAL_WEAK', 'WISP'])
  expect(afterWave(reached(classic, 3)).profile.met).toEqual(['NORMAL_WEAK'])
})

describe('merging', () => {
  const ours = afterWave(reached(classic, 10), { kills: 1 }, { id: 'ours', now: 2000 })
  const theirs = afterWave(reached(campaign, 2), { kills: 6, health: 0 }, { id: 'theirs', now: 1000 })
  const both = merged(ours, theirs)

  test('keeps the best of both', () => {
    expect(both.profile).toMatchObject({
      records: [{ id: 'ours' }, { id: 'theirs' }],
      history: [{ id: 'ours' }, { id: 'theirs' }],
      ledger: { lifetime: { wins: 1, kills: 6 } },
    })
    expect(both.profile.met).toContain('WISP')
    expect(both.achievements).toMatchObject({ oniSlayer: { earned: { run: 'ours' } }, nightWatch: { progress: 6 } })
  })

  test('an achievement keeps its earlier date', () => {
    const earlier = afterWave(classic, {}, { id: 'first', now: 5 })
    expect(merged(ours, earlier).achievements.firstLight?.earned).toEqual({ at: 5, run: 'first' })
  })

  test('the same file again changes nothing', () => {
    expect(merged(both, theirs)).toEqual(both)
  })
})
