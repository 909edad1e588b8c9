import { describe, expect, test } from 'vitest'
import { ENEMIES } from '../../../src/content/enemies'
import { dailySeed, DIFFICULTIES, DIFFICULTY_HEALTH } from '../../../src/content/modes'
import { ENDLESS } from '../../../src/content/waves'
import { sum } from '../../../src/lib/maths'
import type { WaveResult } from '../../../src/rules/battle/wave'
import { wavePlan } from '../../../src/rules/wavePlan'
import { aField } from '../../support/aField'
import { aRun } from '../../support/aRun'
import { newGame, reloaded } from '../../save/games'

const campaign = aRun({ mode: 'campaign' })
const wavesUpTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)
const roster = wavesUpTo(50).map((wave) => wavePlan(campaign.run, wave))

describe('the roster', () => {
  test('has a different creature for each of 50 waves', () => {
    expect(new Set(roster.map(({ enemy }) => enemy)).size).toBe(50)
  })

  test("opens with Classic's numbers", () => {
    const { run } = aRun()
    for (const wave of wavesUpTo(10)) {
      const { count, interval, spec } = wavePlan(run, wave)
      expect(roster[wave - 1]).toMatchObject({ count, interval, spec, eliteChance: 0 })
    }
  })

  test('then keeps the roles, counts and speeds of waves 6 to 10 in a cycle', () => {
    const cycle = ['MAGIC_RESIST 10 80', 'PHYSICAL_RESIST 10 80', 'FAST 15 160', 'NORMAL 20 80', 'BOSS 1 60']
    const parts = roster.slice(10).map(({ spec, count }) => `${spec.role} ${count} ${spec.speed}`)
    expect(parts).toEqual(Array(8).fill(cycle).flat())
  })

  test("adds a tenth of the role's armour with each wave", () => {
    expect([11, 22, 50].map((wave) => roster[wave - 1]?.spec.armour)).toEqual([
      { physical: -22, magical: 88 },
      { physical: 176, magical: -44 },
      { physical: 200, magical: 200 },
    ])
  })

  test('brings in the nine traits one at a time, each alone on its first creature', () => {
    const entries = roster.filter(({ newTraits }) => newTraits.length > 0)
    const order = ['flying', 'evasion', 'shield', 'rush', 'regeneration', 'blink', 'disarm', 'thief', 'armourAura']
    expect(entries.map(({ newTraits }) => newTraits)).toEqual(order.map((trait) => [trait]))
    expect(entries.map(({ spec }) => spec.traits)).toEqual(order.map((trait) => [trait]))
  })
})

describe('the adaptive count', () => {
  const QUICK = { furthest: 0.4 }
  const extraAfter = (wave: number, extraEnemies: number, result: Partial<WaveResult>, start = campaign) =>
    start.atWave(wave).player({ extraEnemies }).skipWave(result).run.player.extraEnemies

  test.each([
    ['a quick clean wave adds one', 11, 2, QUICK, 3],
    ['a slow clean wave adds none', 11, 2, { furthest: 0.41 }, 2],
    ['each leak takes one away', 11, 2, { leaks: 3, furthest: 1 }, -1],
    ['no more than eight are added', 11, 8, QUICK, 8],
    ['no more than five are taken away', 11, -2, { leaks: 7, furthest: 1 }, -5],
    ['a wave before the eleventh changes nothing', 9, 0, QUICK, 0],
    ['a boss changes nothing', 15, 2, QUICK, 2],
  ])('%s', (_, wave, before, result, after) => {
    expect(extraAfter(wave, before, result)).toBe(after)
  })

  test('is not in Classic', () => {
    expect(extraAfter(11, 0, QUICK, aRun())).toBe(0)
  })

  test.each([
    [3, [13, 18, 23, 1]],
    [-5, [5, 10, 15, 1]],
    [-8, [5, 7, 12, 1]],
  ])('of %i makes waves 12 to 15 %j strong, with 100 harm each', (extraEnemies, counts) => {
    const waves = [12, 13, 14, 15].map((wave) => campaign.atWave(wave).player({ extraEnemies }).fight().battle.waiting)
    expect(waves.map((enemies) => enemies.length)).toEqual(counts)
    expect(waves.map((enemies) => sum(enemies.map(({ harm = 0 }) => harm)))).toEqual([100, 100, 100, 100])
  })

  test('goes by the share of the route that the foremost enemy has covered', () => {
    const route = { via: [[10, 0]] as [number, number][], harm: 1 }
    const { battle } = aField().enemy('NORMAL', 0, 0, route).enemy('BOSS', 0, 0, route).fight(2)
    expect(battle.furthest).toBeCloseTo(160 / 346.41)
  })
})

describe('a difficulty', () => {
  const bossOf = (settings: Parameters<typeof aRun>[0]) => aRun(settings).atWave(10).fight().enemy()

  test.each(DIFFICULTIES)(
    "of %s scales the campaign's health and nothing else, and leaves Classic alone",
    (difficulty) => {
      expect(bossOf({ mode: 'campaign', difficulty })).toMatchObject({
        health: Math.round(6000 * DIFFICULTY_HEALTH[difficulty]),
        gold: 150,
        spec: { speed: 60, armour: { physical: 40, magical: 40 } },
      })
      expect(bossOf({ difficulty }).health).toBe(6000)
    },
  )

  test("is in order, with the spec's numbers on Normal", () => {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => bossOf({ mode: 'campaign', difficulty }).health)
    expect(easy).toBeLessThan(6000)
    expect(normal).toBe(6000)
    expect(hard).toBeGreaterThan(6000)
  })
})

describe('the Daily', () => {
  const daily = (date: string) => aRun({ mode: 'daily', seed: dailySeed(date) })

  test("is the campaign's first 20 waves, and ends there", () => {
    const start = daily('2026-07-07')
    expect(wavesUpTo(20).map((wave) => wavePlan(start.run, wave))).toEqual(roster.slice(0, 20))
    expect([10, 19, 20].map((wave) => start.atWave(wave).skipWave().run.phase.name)).toEqual(['build', 'build', 'won'])
    expect(start.atWave(20).skipWave().refusalOf({ type: 'playOn' })).toEqual({ code: 'noMoreWaves' })
  })

  test('has one island for each date', () => {
    expect(daily('2026-07-07').run).toEqual(daily('2026-07-07').run)
    expect(daily('2026-07-08').run.board).not.toEqual(daily('2026-07-07').run.board)
  })
})

describe('endless play', () => {
  test('repeats the last ten creatures, stronger with each lap', () => {
    const lapsOf = (enemy: 'SCROLL' | 'STORM_GOD', laps: number) => ({
      enemy,
      newTraits: [],
      spec: { health: expect.closeTo(ENEMIES[enemy].health * ENDLESS.growth ** laps, -0.5) },
    })
    expect([51, 60, 61, 200].map((wave) => wavePlan(campaign.run, wave))).toMatchObject([
      lapsOf('SCROLL', 1),
      lapsOf('STORM_GOD', 1),
      lapsOf('SCROLL', 2),
      lapsOf('STORM_GOD', 15),
    ])
  })

  test('goes from the victory at 50 to the end at 200, with numbers that stay exact and a save that opens', () => {
    const game = newGame({ mode: 'campaign', difficulty: 'hard' })
    const victories: number[] = []
    let current = aRun(game.run.settings)
    let roundStart = current.run
    for (const wave of wavesUpTo(200)) {
      if (current.run.phase.name === 'won') current = current.play({ type: 'playOn' })
      roundStart = current.run
      // The most that the wave could bring: all of it elite, and all killed.
      const { count, spec, gold } = wavePlan(current.run)
      current = current.skipWave({ kills: count, gold: count * gold * 4, damage: count * spec.health * 2.5 })
      if (current.run.phase.name === 'won') victories.push(wave)
    }
    expect(victories).toEqual([50, 200])
    expect(current.refusalOf({ type: 'playOn' })).toEqual({ code: 'noMoreWaves' })
    expect(current.run.player.totals.damage).toBeLessThan(Number.MAX_SAFE_INTEGER)

    const { run } = current
    const saved = { ...game, run, roundStart, recording: { ...game.recording, rules: null } }
    expect(reloaded(saved)).toEqual(saved)
  })

  test('wave 200 can be fought to its end, and its boss feels a small hit', () => {
    const last = aRun({ mode: 'campaign', difficulty: 'hard' })
      .barren()
      .source(0, 0)
      .tower('DE', 1, 0)
      .tower('NI', 0, 1)
    const fight = last.atWave(200).fight().untilHit()
    expect(fight.damageTo()).toBe(1.5)
    expect(fight.until(({ battle }) => battle.leaks).battle.health).toBe(0)
  })
})

test.each([
  ['the campaign', campaign, 235.79],
  ['Classic', aRun(), 569.62],
])('in %s fifteen Jade stacks deal their due, and all of them slow', (_, start, damage) => {
  // 10 × n × 1.1^(n−1), with n at 10 or at 15. The Jade is dark, so that no hit is added.
  const fight = start.barren().tower('JADE', 0, 0).atWave(10).fight().seconds(2)
  const stacks = Array(15).fill({ by: fight.tower(0, 0), damage: 10, until: 1000 })
  fight.enemy().jade = { stacks, nextAt: fight.battle.tick }
  expect([fight.ticks(1).damageTo(), fight.enemy().speed]).toEqual([expect.closeTo(damage), 15])
})
