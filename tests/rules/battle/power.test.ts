import { expect, test } from 'vitest'
import { aField } from '../../support/aField'

test('the reserve before paying sets the boost', () => {
  expect(aField().source(0, 0, 550).tower('TO', 1, 0).hitOf(1, 0)).toBeCloseTo(20 * 1.125, 9)
  expect(aField().source(0, 0, 1000).tower('TO', 1, 0).hitOf(1, 0)).toBe(20 * 0.75)
})

test('each shot is paid and boosted by one of the network’s hexes, drawn evenly', () => {
  const field = aField().source(0, 0, 100).source(-3, 0, 2000).source(0, 9).ore(0, 1)
  const fight = field.tower('SILVER', 1, 0).enemy('NORMAL', 2, 0).fight(500)
  const count = (damage: number): number => fight.events('hit').filter((hit) => hit.damage === damage).length
  const [thin, rich] = [count(55 * 1.5 - 10), count(55 * 0.75 - 10)]
  expect(thin + rich).toBe(600)
  expect(Math.abs(thin - 300)).toBeLessThan(50)
  expect(fight.reserve(0, 0)).toBeCloseTo(100 - thin * 0.15, 6)
  expect(fight.reserve(-3, 0)).toBeCloseTo(2000 - rich * 0.15, 6)
  expect([fight.reserve(0, 9), fight.reserve(0, 1)]).toEqual([50, 50])
})

test('a hex that cannot pay a whole shot is passed over, and two cannot share one', () => {
  const poor = aField().source(0, 0, 0.29).tower('MALACHITE', 1, 0).enemy('NORMAL', 2, 0)
  expect(poor.source(-1, 0, 0.29).fight(10).tower(1, 0).shots).toBe(0)
  const fight = poor.source(-1, 0).fight(10)
  expect([fight.tower(1, 0).shots, fight.reserve(0, 0)]).toEqual([11, 0.29])
})

test('a hex at exactly 0.1 still pays', () => {
  const fight = aField().source(0, 0, 1).tower('PO', 1, 0).enemy('NORMAL', 2, 0).fight(20)
  expect([fight.tower(1, 0).shots, fight.reserve(0, 0)]).toEqual([10, 0])
})

test('Energy: when the ore is spent, the network is dark in the same tick', () => {
  const field = aField().source(0, 0, 0.12).tower('TO', 1, 0).tower('TO', 2, 0).miner(-2, 0)
  const fight = field.enemy('NORMAL', 3, 0).enemy('NORMAL', -1, 0, { arrivesAt: 1 }).fight().ticks(1)
  expect(fight.links).toEqual([])
  expect(fight.events('oreSpent')).toHaveLength(1)
  // The 0.08 that is left would have paid for the second tower's shot.
  expect([fight.tower(1, 0).shots, fight.tower(2, 0).shots]).toEqual([1, 0])
  // The shot already paid for lands, and the long link hurts no more.
  expect([fight.seconds(5).damageTo(0), fight.damageTo(1)]).toEqual([30, 0])
})

test('Energy: with a link cut, the near half fires on and the far half never does', () => {
  const whole = aField().source(0, 0).tower('TO', 1, 0).tower('TO', 2, 0).tower('TO', 3, 0).tower('TO', 4, 0)
  const shotsOf = (field) => {
    const fight = field.enemy('NORMAL', 2, 1).fight(3)
    return [1, 3, 4].map((q) => fight.tower(q, 0).shots)
  }
  expect(shotsOf(whole)).toEqual([3, 3, 3])
  expect(shotsOf(whole.remove(2, 0))).toEqual([3, 0, 0])
  expect(shotsOf(whole.remove(2, 0).tower('WALL', 2, 0))).toEqual([3, 0, 0])
})

test('a spent miner still relays, and the chain is counted from the next source', () => {
  const field = aField().source(0, 0).tower('DE', 0, 1).miner(1, 1).source(4, 1, 0.11).tower('TO', 5, 1)
  const fight = field.enemy('NORMAL', 6, 1).fight(20)
  expect(fight.links).toEqual(field.links)
  expect(fight.tower(5, 1).shots).toBe(20)
  const hits = fight.events('hit')
  expect([hits[0]?.damage, hits.at(-1)?.damage]).toEqual([30, 27])
})
