import { describe, expect, test } from 'vitest'
import type { TowerKind } from '../../../src/content/towers'
import { aField } from '../../support/aField'

// Every hit is boosted by 1.5. NORMAL has armour 10 physical and 5 magical; NORMAL_WEAK has no magical armour.
const fed = (kind: TowerKind, reserve = 100) => aField().source(0, 0, reserve).tower(kind, 1, 0)

describe.each([
  { kind: 'THUNDER', range: 3, hit: 85, shots: 8, cost: 1.6 },
  { kind: 'BOW', range: 6, hit: 185, shots: 4, cost: 1 },
  { kind: 'FIREWORKS', range: 7, hit: 117.5, shots: 5, cost: 1.5 },
  { kind: 'AMBER', range: 4, hit: 67.5, shots: 10, cost: 1 },
  { kind: 'BELL', range: 3, hit: 40, shots: 5, cost: 0.75 },
  { kind: 'MIRROR', range: 4, hit: 75, shots: 20, cost: 2.4 },
  { kind: 'ROOST', range: 8, hit: 62.5, shots: 10, cost: 1.5 },
] as const)('$kind', ({ kind, range, hit, shots, cost }) => {
  const against = (distance: number) => fed(kind).enemy('NORMAL', 1 + distance, 0)

  test(`hits for ${hit} at ${range} hexes, and no further`, () => {
    expect(against(range).fight().untilHit().damages).toEqual([hit])
    expect(
      against(range + 1)
        .fight(2)
        .tower(1, 0).shots,
    ).toBe(0)
  })

  test(`fires ${shots} times in 10 seconds, for ${cost} ore`, () => {
    const fight = against(range).fight(10)
    expect([fight.tower(1, 0).shots, fight.reserve(0, 0)]).toEqual([shots, expect.closeTo(100 - cost)])
  })
})

describe('the thunder drum', () => {
  const row = (...places: number[]) => places.reduce((field, q) => field.enemy('NORMAL_WEAK', q, 0), fed('THUNDER'))

  test('jumps four times, also out of its range, keeping 80% each time', () => {
    expect(row(2, 4, 6, 8, 10, 12).fight().ticks(1).damages).toEqual([90, 72, 57.6, 46.08, 36.864, 0])
  })

  test('takes the nearest next, never goes back, and cannot cross three hexes', () => {
    expect(row(2, 4, 3, 7).fight().ticks(1).damages).toEqual([90, 57.6, 72, 0])
  })
})

test('the star bow pierces its line in full, but nobody beside it, behind the bow or out of range', () => {
  const line = [3, 5, 7, 8, -2].reduce((field, q) => field.enemy('NORMAL', q, 0), fed('BOW'))
  expect(line.enemy('NORMAL', 4, 1).fight().ticks(1).damages).toEqual([185, 185, 185, 0, 0, 0])
})

describe('fireworks', () => {
  test('land in full on everyone within a hex and a half, each through its own armour', () => {
    const crowd = fed('FIREWORKS').enemy('NORMAL', 5, 0).enemy('TOUGH', 6, 0).enemy('NORMAL', 6, 1)
    expect(crowd.fight().untilHit().damages).toEqual([117.5, 102.5, 0])
  })

  test('pass over an enemy at two hexes for one at three', () => {
    expect(fed('FIREWORKS').enemy('NORMAL', -1, 0).enemy('NORMAL', 4, 0).fight(1).damages).toEqual([0, 117.5])
  })
})

describe('amber', () => {
  test('holds an enemy still for a second', () => {
    const walking = fed('AMBER', 0.15).enemy('NORMAL', 0, 1, { via: [[14, 1]] })
    const fight = walking.fight().untilHit()
    const { x } = fight.enemy()
    expect(fight.seconds(1).enemy().x).toBe(x)
    expect(fight.seconds(1).enemy().x - x).toBeCloseTo(80)
  })

  test('then leaves it free for two, however many there are', () => {
    const fight = fed('AMBER').tower('AMBER', 0, 1).enemy('NORMAL', 1, 1).fight().untilHit()
    expect(Array.from({ length: 7 }, () => fight.seconds(1).enemy().speed)).toEqual([0, 80, 80, 0, 80, 80, 0])
  })
})

describe('the bell', () => {
  test('hits everyone in range, and its next ring is 30% harder', () => {
    const around = fed('BELL').enemy('NORMAL', 4, 0).enemy('NORMAL', -2, 0).enemy('NORMAL', 5, 0)
    expect(around.fight(3).damages).toEqual([40 + 52, 40 + 52, 0])
  })

  test("adds 30% to another tower's hits, after armour, for 3 seconds", () => {
    const oneRing = fed('BELL', 0.2).source(5, 0).tower('TA', 4, 0).enemy('NORMAL', 3, 0)
    expect(oneRing.fight(4).tower(4, 0).damage).toBeCloseTo(3 * 35.75 + 27.5)
  })

  test('adds nothing to the harm of ore, and two bells add no more than one', () => {
    const onOre = fed('BELL').tower('BELL', 0, 1).ore(2, 0).enemy('NORMAL', 2, 0)
    expect(onOre.fight(3).damages).toEqual([40 + 3 * 52 + 15])
  })
})

describe('the mirror', () => {
  test('adds a quarter with each shot at one enemy, up to three times its damage', () => {
    const hits = fed('MIRROR').enemy('BOSS', 2, 0).fight(5).events('hit')
    expect(hits.map(({ damage }) => damage)).toEqual([75, 93.75, 112.5, 131.25, 150, 168.75, 187.5, 206.25, 225, 225])
  })

  test('stays on its enemy when a nearer one comes, and starts afresh on the next', () => {
    const two = fed('MIRROR').enemy('BOSS', 5, 0, { health: 200 }).enemy('BOSS', 2, 0, { arrivesAt: 1 })
    expect(two.fight(2.5).damages).toEqual([200, 75 + 93.75])
  })
})

describe('the magpie roost', () => {
  test('goes for the three nearest', () => {
    const four = [6, 3, 4, 5].reduce((field, q) => field.enemy('NORMAL', q, 0), fed('ROOST'))
    expect(four.fight(1).damages).toEqual([0, 62.5, 62.5, 62.5])
  })

  test("trebles its hit on a flyer, before the Bat's 7 armour", () => {
    expect(fed('ROOST').enemy('BAT', 3, 0).fight(1).damages).toEqual([195.5])
  })
})
