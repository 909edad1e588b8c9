import { describe, expect, test } from 'vitest'
import { DIRECTIONS } from '../../../src/lib/hex'
import { aField } from '../../support/aField'

const source = aField().source(0, 0)

describe('power', () => {
  test('comes from a miner on ore, and from nothing else on ore', () => {
    expect(source.isPowered(0, 0)).toBe(true)
    expect(aField().miner(0, 0).isPowered(0, 0)).toBe(false)
    expect(aField().ore(0, 0).tower('TO', 0, 0).isPowered(0, 0)).toBe(false)
  })

  test('needs a reserve of 0.1', () => {
    expect(aField().source(0, 0, 0.1).isPowered(0, 0)).toBe(true)
    expect(aField().source(0, 0, 0.099).isPowered(0, 0)).toBe(false)
  })

  test('reaches a gem only from a neighbour', () => {
    for (const { q, r } of DIRECTIONS) {
      expect(source.tower('TO', q, r).isPowered(q, r)).toBe(true)
      expect(source.tower('TO', 2 * q, 2 * r).links).toEqual([])
    }
  })

  test('never passes a wall', () => {
    expect(source.tower('WALL', 1, 0).tower('TO', 2, 0).links).toEqual([])
  })

  test('dark towers have no links until power reaches them', () => {
    const dark = source.tower('TO', 2, 0).tower('TO', 3, 0)
    expect(dark.links).toEqual([])
    expect(dark.tower('TO', 1, 0).links).toEqual(['2,0 3,0', '0,0 1,0', '2,0 1,0'])
  })
})

describe('two miners', () => {
  test('link up to 3 hexes apart along each axis', () => {
    for (const { q, r } of DIRECTIONS) {
      expect([1, 2, 3, 4].map((steps) => source.miner(q * steps, r * steps).links.length)).toEqual([1, 1, 1, 0])
    }
  })

  test('do not link off an axis', () => {
    expect(source.miner(1, 1).miner(-3, 1).links).toEqual([])
  })

  test('link over walls and gems', () => {
    expect(source.tower('WALL', 1, 0).tower('TO', 2, 0).miner(3, 0).links).toEqual(['0,0 3,0', '2,0 3,0'])
  })

  test('are intercepted by a miner between them, and link again when it goes', () => {
    const intercepted = source.miner(3, 0).miner(1, 0)
    expect(intercepted.links).toEqual(['0,0 1,0', '3,0 1,0'])
    expect(intercepted.remove(1, 0).links).toEqual(['0,0 3,0'])
  })
})

describe('the lightest links win', () => {
  test('miner to gem before gem to gem, so there is no triangle', () => {
    expect(source.tower('TO', 1, 0).tower('TO', 0, 1).links).toEqual(['0,0 1,0', '0,0 0,1'])
  })

  test('miner to miner, even a long way, before miner to gem', () => {
    expect(source.tower('TO', 1, 0).miner(2, 0).links).toEqual(['0,0 1,0', '0,0 2,0'])
  })

  test('a new miner takes the place of a link between gems', () => {
    const field = source.tower('TO', 1, 0).tower('TO', 1, 1)
    expect(field.links).toEqual(['0,0 1,0', '1,0 1,1'])
    expect(field.miner(0, 1).links).toEqual(['0,0 1,0', '0,0 0,1', '1,1 0,1'])
  })

  test('shorter links between miners take the place of a longer one', () => {
    const field = source.miner(3, 0).miner(0, 1).miner(2, 1)
    expect(field.links).toEqual(['0,0 0,1', '3,0 2,1', '0,1 2,1'])
  })

  test('two networks that touch become one, with both sources', () => {
    const field = source.source(3, 1).tower('TO', 1, 0).tower('TO', 3, 0)
    expect(field.supplyOf(1, 0)?.sources).toHaveLength(1)
    expect(field.tower('TO', 2, 0).supplyOf(1, 0)?.sources).toHaveLength(2)
  })
})

describe('ties go', () => {
  // (1,1) is fed the long way round, through three gems. A gem at (0,1) would feed it through one.
  const roundabout = source.tower('TO', 1, -1).tower('TO', 2, -1).tower('TO', 2, 0).tower('TO', 1, 1)

  test('first to the link that exists', () => {
    expect(roundabout.tower('TO', 0, 1).supplyOf(1, 1)?.gemsBetween).toBe(3)
  })

  test('then to the fewest attackers on the way, before the older tower', () => {
    const field = roundabout.tower('TO', 0, 1).rewired()
    expect(field.links).toContain('1,1 0,1')
    expect(field.supplyOf(1, 1)?.gemsBetween).toBe(1)
  })

  test('to the fewest attackers also among relays that one stone lights all at once', () => {
    const dark = source.tower('TO', 1, 0).tower('TO', 3, 0).miner(3, -1).miner(2, 1).tower('TO', 1, 2)
    // The relay at (2,1) can hang on the new stone, or behind it and (3,0) too.
    expect(dark.tower('TO', 2, 0).supplyOf(1, 2)?.gemsBetween).toBe(2)
  })

  test('last to the order of placing', () => {
    expect(source.tower('TO', 1, 0).tower('TO', 0, 1).tower('TO', 1, 1).links).toContain('1,0 1,1')
    expect(source.tower('TO', 0, 1).tower('TO', 1, 0).tower('TO', 1, 1).links).toContain('0,1 1,1')
  })
})

describe('when a tower goes', () => {
  test('those it fed reconnect if they can', () => {
    const field = source.tower('TO', 1, 0).tower('TO', 0, 1).tower('TO', 1, 1).remove(1, 0)
    expect(field.links).toEqual(['0,0 0,1', '0,1 1,1'])
  })

  test('Energy: the far half of a cut network is dark at once', () => {
    const field = source.tower('TO', 1, 0).tower('TO', 2, 0).tower('TO', 3, 0).tower('TO', 4, 0).remove(2, 0)
    expect(field.links).toEqual(['0,0 1,0'])
    expect([1, 3, 4].map((q) => field.isPowered(q, 0))).toEqual([true, false, false])
  })
})
