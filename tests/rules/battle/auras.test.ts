import { expect, test } from 'vitest'
import type { TowerKind } from '../../../src/content/towers'
import { aField } from '../../support/aField'

const source = aField().source(0, 0, 100)
const underThree = (kind: TowerKind) =>
  aField().source(0, 0, 1000).tower(kind, 1, 0).tower('DE', 0, 1).tower('DE', 1, -1).tower('DE', -1, 0)

test('an aura doubles the rate of towers within 2 hexes', () => {
  const fight = source.tower('DE', -1, 0).tower('TO', 1, 0).tower('TO', 2, 0).enemy('NORMAL', 2, 1).fight(10)
  expect([fight.tower(1, 0).shots, fight.tower(2, 0).shots]).toEqual([20, 10])
})

test('a dark aura does nothing', () => {
  expect(source.tower('TO', 1, 0).tower('DE', 3, 0).enemy('NORMAL', 2, 1).fight(10).tower(1, 0).shots).toBe(10)
})

// The first shot is at tick 0 and the last tick of a minute is 1799, so there are 1 + ⌊rate × 8 × 1799 / 30⌋.
test.each([
  ['TO', 480],
  ['NI', 802],
  ['SILVER', 576],
  ['VOLCANO', 1919],
] as const)('Time: under three auras %s fires eight times as often, %i times in a minute', (kind, shots) => {
  expect(underThree(kind).enemy('NORMAL', 2, 0).fight(60).tower(1, 0).shots).toBe(shots)
})

test('Time: a timer shorter than a tick fires several times in it', () => {
  // 192 a second is 6.4 a tick, and the enemy stays in the beam for these 10.
  expect(
    underThree('LIGHTHOUSE')
      .enemy('NORMAL', 3, 0)
      .fight()
      .ticks(1 + 10)
      .tower(1, 0).shots,
  ).toBe(1 + 64)
})

test('Time: an idle tower banks one shot at most', () => {
  const fight = underThree('TO').enemy('NORMAL', 2, 0, { arrivesAt: 300 }).fight().ticks(309)
  // Eight a second are 3.75 ticks apart.
  expect(fight.events('shot').map(({ tick }) => tick)).toEqual([300, 304, 308])
})

test('a Volcano in an aura ticks twice as often, each as hard and as dear', () => {
  const fight = source.tower('VOLCANO', 1, 0).tower('DE', 0, 1).enemy('NORMAL', 2, 0).fight(10)
  expect(fight.damageTo()).toBe(2 * 50 * 10)
  expect(fight.reserve(0, 0)).toBeCloseTo(100 - (2 * 0.25 + 0.05) * 10, 6)
})

test('an aura pays 0.05 a second, however many towers it serves', () => {
  const fight = source.tower('DE', 0, 1).tower('TO', 1, 0).tower('TO', 1, -1).enemy('NORMAL', 2, 0).fight(10)
  expect(fight.reserve(0, 0)).toBeCloseTo(100 - 40 * 0.04 - 0.5, 6)
})

test('an aura pays only while a tower in it has a target', () => {
  // This enemy is beside the aura and in range of the tower outside it, but 4 from the one inside.
  const field = source.tower('TO', -1, 0).tower('DE', 1, 0).miner(3, 0).tower('TO', 4, 0).enemy('NORMAL', 2, 1)
  expect(field.fight(10).reserve(0, 0)).toBeCloseTo(100 - 10 * 0.04, 9)
  expect(source.tower('DE', 1, 0).tower('DE', 0, 1).enemy('NORMAL', 2, 0).fight(10).reserve(0, 0)).toBe(100)
})

test('an aura on another network hastens too, until its own ore is spent', () => {
  const fight = source.tower('TO', 1, 0).source(4, 0, 0.349).tower('DE', 3, 0).enemy('NORMAL', 1, 1).fight(10)
  // It falls below 0.1 just before 5 s.
  expect(fight.tower(1, 0).shots).toBe(2 * 5 + 5)
})
