import { expect, test } from 'vitest'
import { aField } from '../../support/aField'

test('each attacker on the way costs a tenth of the damage', () => {
  const field = aField().ore(0, 0).miner(0, 0).tower('TO', 1, 0).tower('TO', 2, 0).tower('TO', 3, 0)
  expect(field.hitOf(1, 0)).toBeCloseTo(20 * 1.5)
  expect(field.hitOf(2, 0)).toBeCloseTo(20 * 1.5 * 0.9)
  expect(field.hitOf(3, 0)).toBeCloseTo(20 * 1.5 * 0.81)
})

test('an aura on the way counts, and a miner does not', () => {
  expect(aField().source(0, 0).tower('DE', 1, 0).tower('TO', 2, 0).hitOf(2, 0)).toBeCloseTo(27)
  expect(aField().source(0, 0).miner(3, 0).miner(6, 0).tower('TO', 7, 0).hitOf(7, 0)).toBeCloseTo(30)
})

test('the way is to the nearest source', () => {
  const row = [1, 2, 3, 4]
  const field = row.reduce((built, q) => built.tower('TO', q, 0), aField().source(0, 0).source(5, 0))
  expect(row.map((q) => field.supplyOf(q, 0)?.chain)).toEqual([1, 0.9, 0.9, 1])
})

test('of two sources equally near, the one behind fewer attackers counts, whichever came first', () => {
  const gemFirst = aField().source(0, 0).tower('TO', 1, 0).tower('TO', 2, 0).miner(2, 1).source(2, 4)
  const relayFirst = aField().source(2, 4).miner(2, 1).tower('TO', 2, 0).tower('TO', 1, 0).source(0, 0)
  for (const field of [gemFirst, relayFirst]) expect(field.supplyOf(2, 0)).toMatchObject({ hops: 2, chain: 1 })
})

test('the chain comes before armour', () => {
  const field = aField().source(0, 0).tower('TO', 1, 0).tower('TA', 2, 0)
  expect(field.hitOf(2, 0, 'TOUGH')).toBeCloseTo(25 * 1.5 * 0.9 - 25)
})
