import { describe, expect, test } from 'vitest'
import type { TowerKind } from '../../../src/content/towers'
import { aField } from '../../support/aField'
import type { Fight } from '../../support/Fight'

const withTower = (kind: TowerKind) => aField().source(-1, 0, 100).tower(kind, 0, 0)
const damages = (fight: Fight, count: number): number[] =>
  Array.from({ length: count }, (_, index) => fight.damageTo(index))
const lastTarget = (fight: Fight) => fight.events('shot').at(-1)?.targets[0]

// Against NORMAL, with armour of 10 physical and 5 magical, at a boost of 1.5. A minute's shots include one at its start.
describe.each([
  ['TA', 27.5, 60, 3, 0.06],
  ['TE', 32.5, 60, 3, 0.07],
  ['TO', 30, 60, 3, 0.04],
  ['PA', 17, 60, 3, 0.08],
  ['PE', 22, 60, 3, 0.06],
  ['PO', 22.5, 60, 3, 0.1],
  ['NI', 1.5, 101, 3, 0.09],
  ['NU', 1.5, 48, 3, 0.07],
  ['SILVER', 72.5, 72, 4, 0.15],
  ['MALACHITE', 25, 66, 4, 0.3],
  ['VOLCANO', 50 / 4, 240, 2, 0.25 / 4],
  ['JADE', 2.5, 60, 4, 0.12],
] as const)('%s', (kind, hit, shots, range, cost) => {
  test(`hits for ${hit}`, () => {
    expect(withTower(kind).hitOf(0, 0)).toBeCloseTo(hit, 9)
  })

  test(`fires ${shots} times in a minute, for ${cost} each`, () => {
    const fight = withTower(kind).enemy('NORMAL', 2, 0).fight(60)
    expect(fight.tower(0, 0).shots).toBe(shots)
    expect(fight.reserve(-1, 0)).toBeCloseTo(100 - shots * cost, 9)
  })

  test(`reaches ${range} hexes`, () => {
    const shotsAt = (distance: number): number =>
      withTower(kind)
        .enemy('NORMAL', distance - 1, 1)
        .fight()
        .ticks(1)
        .tower(0, 0).shots
    expect([shotsAt(range), shotsAt(range + 1)]).toEqual([1, 0])
  })

  test('does nothing while dark', () => {
    expect(aField().tower(kind, 0, 0).enemy('NORMAL', 1, 0).fight(2).damageTo()).toBe(0)
  })
})

test.each([
  ['TE', [0, 1, 0, 0]],
  ['SILVER', [0, 1, 0, 0]],
  ['PA', [0, 1, 0, 1]],
  ['PE', [0, 1, 0, 1]],
  ['PO', [0, 1, 0, 1]],
  ['MALACHITE', [0, 1, 1, 1]],
] as const)('%s shoots at the nearest, for one cost', (kind, hits) => {
  const fight = withTower(kind)
    .enemy('NORMAL', 3, 0)
    .enemy('NORMAL', 0, 1)
    .enemy('NORMAL', 0, -2)
    .enemy('NORMAL', -2, 1)
    .fight(0.8)
  expect(damages(fight, 4).map(Math.sign)).toEqual(hits)
  expect(fight.reserve(-1, 0)).toBe(withTower(kind).enemy('NORMAL', 3, 0).fight(0.8).reserve(-1, 0))
})

test.each(['PO', 'MALACHITE'] as const)('%s sends a lone enemy one projectile', (kind) => {
  expect(withTower(kind).enemy('NORMAL', 2, 0).fight(0.8).events('hit')).toHaveLength(1)
})

describe('the turret', () => {
  const distracted = (kind: TowerKind, stopsAt: number): Fight =>
    withTower(kind)
      .enemy('NORMAL', 3, 0, { via: [[stopsAt, 0]] })
      .enemy('NORMAL', 0, 1, { arrivesAt: 5 })
      .fight(3)

  test('holds its target out to 4 hexes though another is nearer, as no other tower does', () => {
    expect(lastTarget(distracted('TA', 4))?.id).toBe(0)
    expect(lastTarget(distracted('TE', 4))?.id).toBe(1)
  })

  test('lets go at 5', () => {
    expect(lastTarget(distracted('TA', 5))?.id).toBe(1)
  })

  test('takes hold between shots too', () => {
    // The second enemy is out of range, but not out of hold, long before the next shot.
    const field = withTower('TA')
      .enemy('NORMAL', 1, 0, { health: 1 })
      .enemy('NORMAL', 3, 0, { via: [[4, 0]] })
    expect(field.fight(2).damageTo(1)).toBe(27.5)
  })

  test('takes the next when its target dies', () => {
    const fight = withTower('TA').enemy('NORMAL', 1, 0, { health: 1 }).enemy('NORMAL', 2, 0).fight(2)
    expect(fight.damageTo(1)).toBe(27.5)
  })
})

test('the laser hits in the tick in which it fires', () => {
  const fight = withTower('SILVER').enemy('NORMAL', 4, 0).fight().ticks(1)
  expect(fight.damageTo()).toBe(72.5)
  expect(fight.battle.projectiles).toEqual([])
})

describe('Malachite’s burst', () => {
  // Only the enemy at (4,0) is in range.
  const struck = withTower('MALACHITE').enemy('NORMAL', 4, 0)

  test('deals 40% before armour to others within 1.5 hexes, and does not burst again', () => {
    const fight = struck.enemy('NORMAL', 5, 0).enemy('NORMAL', 5, 1).enemy('NORMAL', 6, 0).fight(1.2)
    expect(damages(fight, 4)).toEqual([25, 30 * 0.4 - 5, 0, 0])
    expect(fight.tower(0, 0)).toMatchObject({ hits: 1, damage: 32 })
  })

  test('reaches four at most', () => {
    const crowd = [1, 2, 3, 4, 5].reduce((field) => field.enemy('NORMAL', 5, 0), struck)
    expect(damages(crowd.fight(1.2), 6)).toEqual([25, 7, 7, 7, 7, 0])
  })

  test('wastes nothing on an enemy that has just died', () => {
    const frail = withTower('MALACHITE').enemy('NORMAL', 4, 0, { health: 1 }).enemy('NORMAL', 4, 0, { health: 1 })
    const crowd = [1, 2, 3, 4].reduce((field) => field.enemy('NORMAL', 5, 0), frail)
    // The first burst still finds the second frail one alive; the second burst has all four for the crowd.
    expect(damages(crowd.fight(1.2), 6)).toEqual([1, 1, 14, 14, 14, 7])
  })

  test('comes from a hit that kills, too', () => {
    expect(
      withTower('MALACHITE').enemy('NORMAL', 4, 0, { health: 1 }).enemy('NORMAL', 5, 0).fight(1.2).damageTo(1),
    ).toBe(7)
  })
})

describe('the Volcano', () => {
  test('burns all in range, with armour taken per second, for one cost', () => {
    const fight = withTower('VOLCANO')
      .enemy('NORMAL', 2, 0)
      .enemy('MAGIC_RESIST', 0, 1)
      .enemy('PHYSICAL_RESIST', 0, -2)
      .fight(10)
    expect(damages(fight, 3)).toEqual([(60 - 10) * 10, (60 + 20) * 10, 0])
    expect(fight.reserve(-1, 0)).toBe(100 - 2.5)
  })

  test('pays nothing with nobody in range', () => {
    expect(withTower('VOLCANO').enemy('NORMAL', 3, 0).fight(10).reserve(-1, 0)).toBe(100)
  })
})

describe('the Lighthouse', () => {
  const surrounded = (
    [
      [2, 0],
      [0, 2],
      [-2, 2],
      [-2, 0],
      [0, -2],
      [2, -2],
    ] as const
  ).reduce((field, [q, r]) => field.enemy('BOSS', q, r), withTower('LIGHTHOUSE'))

  test('deals 140 × 1.5 pure a second in 24 ticks, for 0.2', () => {
    const fight = surrounded.fight(10)
    expect(fight.tower(0, 0).shots).toBe(240)
    expect(new Set(fight.events('hit').map(({ damage }) => damage))).toEqual(new Set([210 / 24]))
    expect(fight.reserve(-1, 0)).toBeCloseTo(100 - 2, 9)
  })

  test('lights an enemy for a quarter of each turn, and pays for that time alone', () => {
    // At 1.5 rad/s, the 45° on each side of 180° pass between 1.57 s and 2.62 s: ticks 38 to 62 of its 24 a second.
    const fight = withTower('LIGHTHOUSE').enemy('BOSS', -3, 0).fight(4)
    const ticks = fight.events('hit').map(({ tick }) => tick)
    expect([ticks[0], ticks.at(-1)]).toEqual([48, 78])
    expect(fight.damageTo()).toBe(25 * 8.75)
    expect(fight.reserve(-1, 0)).toBeCloseTo(100 - (25 * 0.2) / 24, 9)
  })

  test('is a true sector, which reaches 4 hexes along its middle as well as its edges', () => {
    const fight = withTower('LIGHTHOUSE')
      .enemy('BOSS', 4, 0)
      .enemy('BOSS', 2, 2)
      .enemy('BOSS', 5, 0)
      .enemy('BOSS', 1, 3)
      .fight()
      .ticks(1)
    // The last is at 46°.
    expect(damages(fight, 4)).toEqual([8.75, 8.75, 0, 0])
  })
})
