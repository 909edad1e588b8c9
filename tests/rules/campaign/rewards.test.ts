import { describe, expect, test } from 'vitest'
import { VEIN_GROWTH } from '../../../src/content/economy'
import { ENEMIES } from '../../../src/content/enemies'
import { hex } from '../../../src/lib/hex'
import { startBattle } from '../../../src/rules/battle/wave'
import { wavePlan } from '../../../src/rules/wavePlan'
import { aField } from '../../support/aField'
import { aRun, type TestRun } from '../../support/aRun'

const campaign = aRun({ mode: 'campaign' }).barren()
const defend = (run: TestRun) => run.barren().source(0, 0).tower('MIRROR', 1, 0)
const defended = defend(campaign)

describe('gold', () => {
  test('for a kill rises by tens of waves from 5 to 25, and a boss pays 150', () => {
    const goldIn = (wave: number) => wavePlan(campaign.run, wave).gold
    expect([1, 9, 11, 19, 21, 29, 31, 39, 41, 199].map(goldIn)).toEqual([5, 5, 10, 10, 15, 15, 20, 20, 25, 25])
    expect([10, 15, 50, 200].map(goldIn)).toEqual([150, 150, 150, 150])
  })

  test('is added to the purse after the wave', () => {
    const { player } = defended.player({ gold: 7 }).fightWave({ enemyHealth: 1 }).run
    expect(player).toMatchObject({ gold: 32, totals: { kills: 5, goldEarned: 25 } })
  })

  test('is not paid for a leak, nor in Classic', () => {
    expect(campaign.player({ invulnerable: true }).fightWave().run.player).toMatchObject({
      gold: 0,
      totals: { leaks: 5 },
    })
    expect(defend(aRun()).fightWave({ enemyHealth: 1 }).run.player).toMatchObject({ gold: 0, totals: { kills: 5 } })
  })
})

describe('elites', () => {
  const enemiesOf = (start: TestRun, wave: number, draw: number) =>
    startBattle(start.atWave(wave).startWave().run, start.drawsWith('elites', draw)).waiting

  test('are 4 in 100, with 2.5 times the health', () => {
    const { health } = ENEMIES.MOTH
    expect(enemiesOf(campaign, 11, 0.039)[0]).toMatchObject({ elite: true, health: health * 2.5 })
    expect(enemiesOf(campaign, 11, 0.04)[0]).toMatchObject({ elite: false, health })
  })

  test.each([
    ['before wave 11', campaign, 9],
    ['as a boss', campaign, 15],
    ['in Classic', aRun(), 11],
  ])('never come %s', (_, start, wave) => {
    expect(enemiesOf(start, wave, 0)[0]?.elite).toBe(false)
  })

  test('pay four times the gold, and are counted', () => {
    const { player } = defended.atWave(11).fightWave({ enemyHealth: 1, draws: defended.drawsWith('elites', 0) }).run
    expect(player).toMatchObject({ gold: 400, totals: { kills: 10, eliteKills: 10 } })
  })
})

describe('the MVP', () => {
  // The Mirror kills all five of the first wave. The Diamond is dark, though it did the most in earlier waves.
  const rivals = defended.tower('TO', 5, 0).set(5, 0, { damage: 9000, waveDamage: 9000 })
  const starsAfterWave = (start: TestRun) => start.fightWave().run.board.towers.map(({ stars }) => stars)

  test('is the tower with the most damage in this wave', () => {
    expect(starsAfterWave(rivals)).toEqual([0, 1, 0])
    expect(rivals.fightWave().events).toContainEqual({ type: 'starEarned', at: hex(1, 0), kind: 'MIRROR', stars: 1 })
  })

  test('stops at ten stars', () => {
    expect([9, 10].map((stars) => starsAfterWave(rivals.set(1, 0, { stars }))[1])).toEqual([10, 10])
  })

  test('is nobody in Classic, or when no tower did damage', () => {
    expect(starsAfterWave(defend(aRun()))).toEqual([0, 0])
    expect(rivals.skipWave().run.board.towers.map(({ stars }) => stars)).toEqual([0, 0, 0])
  })

  test('gains 10% damage a star, on top of its quality and before armour, at no more cost', () => {
    const fight = aField().source(0, 0).tower('TA', 1, 0, 2).set(1, 0, { stars: 3 }).enemy('NORMAL', 2, 0).fight(1)
    expect([fight.damageTo(), fight.reserve(0, 0)]).toEqual([expect.closeTo(25 * 2 * 1.3 * 1.5 - 10), 49.922])
  })

  test("carries all the ingredients' stars through a recipe and a merge, up to ten", () => {
    const set = campaign.tower('TA', 1, 0).tower('PA', 2, 0).tower('NI', 3, 0).tower('SILVER', 4, 0)
    const crafted = set.set(1, 0, { stars: 2 }).set(2, 0, { stars: 4 }).craft([3, 0], [1, 0], [2, 0])
    expect([1, 2, 3].map((q) => crafted.towerAt(q, 0).stars)).toEqual([0, 0, 6])
    expect(crafted.set(4, 0, { stars: 7 }).craft([4, 0], [3, 0]).towerAt(4, 0).stars).toBe(10)
  })
})

describe('a vein', () => {
  const after = (start: TestRun, wave: number, capacity: number) =>
    start.barren().ore(0, 0, 1, capacity).atWave(wave).skipWave().run.board.ore[0]

  test("grows and is filled at the campaign's starfall, up to 1000 a hex", () => {
    const grown = 50 * VEIN_GROWTH.factor
    expect(grown).toBeGreaterThan(50)
    expect(after(campaign, 15, 50)).toMatchObject({ capacity: grown, reserve: grown })
    expect(after(campaign, 15, 999)).toMatchObject({ capacity: 1000, reserve: 1000 })
  })

  test('does not grow after other waves, nor in Classic', () => {
    expect(after(campaign, 14, 50)).toMatchObject({ capacity: 50, reserve: 8.5 })
    expect(after(aRun(), 10, 50)).toMatchObject({ capacity: 50, reserve: 50 })
  })
})
