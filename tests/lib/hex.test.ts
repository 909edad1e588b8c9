import { expect, test } from 'vitest'
import {
  centreOf,
  hex,
  hexAt,
  hexDistance,
  hexesBetween,
  hexesWithin,
  hexKey,
  neighboursOf,
  ORIGIN,
  pointDistance,
  sameHex,
} from '../../src/lib/hex'

test('distance counts steps between hexes', () => {
  expect(hexDistance(hex(2, -1), hex(2, -1))).toBe(0)
  expect(hexDistance(ORIGIN, hex(3, -3))).toBe(3)
  expect(hexDistance(ORIGIN, hex(3, 3))).toBe(6)
  expect(hexDistance(hex(-16, 8), hex(16, -8))).toBe(32)
})

test('a hex has six different neighbours, each 34.64 away', () => {
  const centre = hex(4, -7)
  const neighbours = neighboursOf(centre)
  expect(new Set(neighbours.map(hexKey)).size).toBe(6)
  for (const next of neighbours) expect(pointDistance(centreOf(centre), centreOf(next))).toBeCloseTo(34.64, 2)
})

test('hexes are pointy-top, with rows 30 apart', () => {
  expect(centreOf(hex(1, 2))).toEqual({ x: expect.closeTo(69.282, 3), y: 60 })
})

test.each([
  [0, 1],
  [1, 7],
  [2, 19],
  [15, 721],
])('a hexagon of radius %i has %i hexes', (radius, count) => {
  const hexes = hexesWithin(hex(3, -1), radius)
  expect(hexes).toHaveLength(count)
  expect(Math.max(...hexes.map((at) => hexDistance(at, hex(3, -1))))).toBe(radius)
})

test('a point belongs to the hex with the nearest centre', () => {
  const hexes = hexesWithin(ORIGIN, 4)
  for (let x = -70.3; x < 70; x += 3.1) {
    for (let y = -70.7; y < 70; y += 3.1) {
      const away = hexes.map((at) => pointDistance(centreOf(at), { x, y }))
      expect(hexAt({ x, y })).toEqual(hexes[away.indexOf(Math.min(...away))])
    }
  }
})

test('there are hexes between two only along an axis of one level', () => {
  expect(hexesBetween(ORIGIN, hex(3, 0))).toEqual([hex(1, 0), hex(2, 0)])
  expect(hexesBetween(ORIGIN, hex(0, -2))).toEqual([hex(0, -1)])
  expect(hexesBetween(hex(1, 1), hex(-1, 3))).toEqual([hex(0, 2)])
  expect(hexesBetween(ORIGIN, hex(1, 0))).toEqual([])
  expect(hexesBetween(ORIGIN, hex(1, 1))).toBeUndefined()
  expect(hexesBetween(ORIGIN, hex(2, 0, 1))).toBeUndefined()
})

test('every hex of every level has a key of its own', () => {
  const hexes = [-1, 0, 1].flatMap((z) => hexesWithin(hex(0, 0, z), 20))
  expect(new Set(hexes.map(hexKey)).size).toBe(3 * 1261)
  expect(sameHex(ORIGIN, hex(0, 0, 1))).toBe(false)
})

test('a hex never holds a negative zero, which JSON would lose', () => {
  expect(hex(-0, -0, -0)).toEqual({ q: 0, r: 0, z: 0 })
})
