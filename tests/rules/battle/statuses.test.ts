import { describe, expect, test } from 'vitest'
import type { TowerKind } from '../../../src/content/towers'
import { aField } from '../../support/aField'
import type { Fight } from '../../support/Fight'

const fed = (kind: TowerKind) => aField().source(0, 0, 100).tower(kind, 1, 0)
/** With ore for a single shot. */
const oneShot = (kind: TowerKind) => aField().source(0, 0, 0.15).tower(kind, 1, 0)
const afterFirstHit = (fight: Fight): Fight => fight.until(() => fight.events('hit').length > 0)

/** The health lost in each of the coming seconds. */
function losses(fight: Fight, seconds: number): number[] {
  return Array.from({ length: seconds }, () => {
    const before = fight.damageTo()
    return Number((fight.seconds(1).damageTo() - before).toFixed(3))
  })
}

describe('a slow', () => {
  test('halves the speed for 2 seconds', () => {
    const fight = afterFirstHit(
      oneShot('NI')
        .enemy('NORMAL', 0, 1, { via: [[14, 1]] })
        .fight(),
    )
    const { x } = fight.enemy()
    expect(fight.seconds(2).enemy().x - x).toBeCloseTo(80)
    expect(fight.seconds(1).enemy().x - x).toBeCloseTo(160)
  })

  test('is renewed by each hit, and never deepened', () => {
    const fight = afterFirstHit(fed('NI').tower('NI', 0, 1).enemy('NORMAL', 2, 0).fight())
    expect(new Set(Array.from({ length: 200 }, () => fight.ticks(1).enemy().speed))).toEqual(new Set([40]))
  })
})

describe('poison', () => {
  test('deals 10 pure after one second and after two, with no boost', () => {
    const fight = afterFirstHit(oneShot('NU').enemy('BOSS', 2, 0).fight())
    expect(fight.ticks(29).damageTo()).toBe(1.5)
    expect(fight.ticks(1).damageTo()).toBe(11.5)
    expect(losses(fight, 3)).toEqual([10, 0, 0])
    expect(fight.tower(1, 0)).toMatchObject({ hits: 1, damage: 21.5 })
  })

  test('is renewed without delaying its next tick, and never stacks', () => {
    const fight = afterFirstHit(fed('NU').tower('NU', 1, -1).tower('DE', 0, 1).enemy('BOSS', 2, 0).fight())
    const hitAt = fight.battle.tick - 1
    expect(
      fight
        .seconds(5)
        .events('hurt')
        .map(({ tick }) => tick - hitAt),
    ).toEqual([30, 60, 90, 120, 150])
    expect(fight.damageTo() - 1.5 * fight.events('hit').length).toBe(50)
  })

  test('credits its kill to the tower, though that has gone dark', () => {
    expect(oneShot('NU').enemy('BOSS', 2, 0, { health: 15 }).fight(5).tower(1, 0)).toMatchObject({
      kills: 1,
      damage: 15,
    })
  })
})

// The boss's armour stops Jade's direct hits, which leaves only the stacks.
describe('Jade', () => {
  test('a stack lasts 5 seconds', () => {
    expect(losses(afterFirstHit(oneShot('JADE').enemy('BOSS', 2, 0).fight()), 7)).toEqual([10, 10, 10, 10, 10, 0, 0])
  })

  test('n stacks deal 10 × n × 1.1^(n−1) once a second', () => {
    const fight = afterFirstHit(fed('JADE').enemy('BOSS', 2, 0).fight())
    expect(losses(fight, 7)).toEqual([10, 22, 36.3, 53.24, 73.205, 73.205, 73.205])
  })

  test('two towers feed one pile and share its credit', () => {
    const fight = afterFirstHit(fed('JADE').tower('JADE', 0, 1).enemy('BOSS', 1, 1).fight())
    expect(losses(fight, 2)).toEqual([22, 53.24])
    expect(fight.tower(0, 1).damage).toBeCloseTo(11 + 26.62)
  })

  test('a pile of stacks kills once', () => {
    const fight = fed('JADE').tower('JADE', 0, 1).enemy('BOSS', 1, 1, { health: 5 }).fight(3)
    expect(fight.battle).toMatchObject({ kills: 1, damage: 5 })
  })

  test('each stack slows by 5%', () => {
    const fight = fed('JADE').enemy('BOSS', 2, 0).fight(0.5)
    expect(fight.enemy().speed).toBeCloseTo(57)
    expect(fight.seconds(9).enemy().speed).toBeCloseTo(45)
  })

  test('stacks slow down to 10% of the speed, and no further', () => {
    const field = fed('JADE').tower('DE', 0, 1).tower('DE', 1, -1).enemy('BOSS', 2, 0)
    expect(field.fight(8).enemy().speed).toBeCloseTo(6)
  })

  test('different slows multiply', () => {
    expect(fed('JADE').tower('NI', 0, 1).enemy('BOSS', 2, 0).fight(9.5).enemy().speed).toBeCloseTo(60 * 0.75 * 0.5)
  })
})
