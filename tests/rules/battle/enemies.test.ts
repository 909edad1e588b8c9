import { describe, expect, test } from 'vitest'
import { hex } from '../../../src/lib/hex'
import { aField } from '../../support/aField'

const source = aField().source(0, 0)

// Physical and magical hits of 25 × 1.5 = 37.5, and a pure one of 20 × 1.5.
test.each([
  ['NORMAL_WEAK', 35, 80, 32.5, 37.5],
  ['NORMAL', 115, 80, 27.5, 32.5],
  ['TOUGH', 280, 75, 12.5, 22.5],
  ['MAGIC_RESIST', 240, 80, 57.5, 0],
  ['PHYSICAL_RESIST', 240, 80, 0, 57.5],
  ['FAST', 140, 160, 32.5, 27.5],
  ['BOSS', 6000, 60, 0, 0],
] as const)(
  '%s has %i health, walks %i a second, and takes %d from TA and %d from TE',
  (kind, health, speed, physical, magical) => {
    const walker = aField()
      .enemy(kind, 0, 0, { via: [[9, 0]], health: undefined })
      .fight(1)
      .enemy()
    expect(walker.health).toBe(health)
    expect(walker.x).toBeCloseTo(speed)
    const hits = (['TA', 'TE', 'TO'] as const).map((tower) => source.tower(tower, 1, 0).hitOf(1, 0, kind))
    expect(hits).toEqual([physical, magical, 30])
  },
)

test('the boss’s armour is 40, and the resistant enemies’ 80', () => {
  const field = source.tower('SILVER', 1, 0)
  expect([field.hitOf(1, 0, 'BOSS'), field.hitOf(1, 0, 'PHYSICAL_RESIST')]).toEqual([42.5, 2.5])
})

test('an enemy is on the next hex from half way there, and loses no ground at a corner', () => {
  // 80 a second is 2⅔ a tick: half of 34.64 is passed in the seventh.
  const fight = aField()
    .enemy('NORMAL', 0, 0, {
      via: [
        [1, 0],
        [1, 5],
      ],
    })
    .fight()
  expect(fight.ticks(6).enemy().at).toEqual(hex(0, 0))
  expect(fight.ticks(1).enemy().at).toEqual(hex(1, 0))
  expect(fight.ticks(23).enemy().x).toBeCloseTo(34.641 + (80 - 34.641) / 2)
})

test('an enemy that gets through does its harm once, and is no kill', () => {
  const { battle } = aField()
    .enemy('NORMAL', 0, 0, { via: [[1, 0]], harm: 14 })
    .fight(3)
  expect(battle).toMatchObject({ health: 86, leaks: 1, kills: 0, enemies: [] })
})

describe('hazards', () => {
  test('unspent ore deals 5 pure a second in 2 ticks, and pays nothing for it', () => {
    const fight = aField()
      .ore(0, 0)
      .ore(1, 0, 0.09)
      .enemy('BOSS', 0, 0)
      .enemy('BOSS', 1, 0)
      .enemy('BOSS', 2, 0)
      .fight(4)
    expect([0, 1, 2].map((index) => fight.damageTo(index))).toEqual([20, 0, 0])
    expect(fight.events('hurt')).toHaveLength(8)
    expect(fight.reserve(0, 0)).toBe(50)
  })

  test('a link between miners deals 10 pure a second in 5 ticks, on the hexes that it passes over', () => {
    const fight = source.miner(3, 0).enemy('BOSS', 1, 0).enemy('BOSS', 2, 0).enemy('BOSS', 1, 1).fight(4)
    expect([0, 1, 2].map((index) => fight.damageTo(index))).toEqual([40, 40, 0])
    expect(fight.events('hurt')).toHaveLength(2 * 20)
  })

  test('ore under a link adds to it', () => {
    expect(source.miner(2, 0).ore(1, 0).enemy('BOSS', 1, 0).fight(4).damageTo()).toBe(60)
  })

  test('dark miners hurt nobody', () => {
    expect(aField().miner(0, 0).miner(2, 0).enemy('BOSS', 1, 0).fight(4).damageTo()).toBe(0)
  })

  test('a kill by ore counts, but for no tower', () => {
    const fight = source.tower('DE', 1, 0).ore(5, 0).enemy('NORMAL', 5, 0, { health: 6 }).fight(2)
    expect(fight.battle).toMatchObject({ kills: 1, damage: 6 })
    expect(fight.tower(1, 0).kills).toBe(0)
  })
})
