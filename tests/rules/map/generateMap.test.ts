import { describe, expect, test } from 'vitest'
import { hex, hexDistance, hexesWithin, hexKey, neighboursOf, ORIGIN, type Hex } from '../../../src/lib/hex'
import { sum } from '../../../src/lib/maths'
import { seededDraws } from '../../../src/lib/random'
import { isSpent, regrown } from '../../../src/rules/energy/ore'
import { generateMap } from '../../../src/rules/map/generateMap'
import { landmarksOf } from '../../../src/rules/map/landmarks'
import { findRoute } from '../../../src/rules/map/route'
import { newRun } from '../../../src/rules/newRun'
import type { Board, OreHex } from '../../../src/rules/run'
import { nameOf } from '../../support/boards'

const boardOf = (seed: string): Board =>
  newRun({ mode: 'classic', seed, difficulty: 'normal' }, seededDraws(seed)).board
const fromCentre = (at: Hex): number => hexDistance(at, ORIGIN)
const within = (value: number, min: number, max: number): boolean => value >= min && value <= max
const veinOf = ({ ore }: Board, vein: string): OreHex[] => ore.filter((hex) => hex.vein === vein)
const reserveOf = (ore: OreHex[]): number => sum(ore.map((hex) => hex.reserve))
const shareOf = (board: Board, vein: string): number => reserveOf(veinOf(board, vein)) / reserveOf(board.ore)

/** The hexes that a whole vein lies within 2 of. */
const heartsOf = (vein: OreHex[]): Hex[] =>
  hexesWithin(vein[0].at, 2).filter((heart) => vein.every(({ at }) => hexDistance(at, heart) <= 2))

function landOf({ map }: Board): (at: Hex) => boolean {
  const keys = new Set(map.tiles.map(hexKey))
  return (at) => keys.has(hexKey(at))
}

test('a seed always gives the same board', () => {
  expect(boardOf('vega')).toEqual(boardOf('vega'))
})

describe('the coast', () => {
  const shoreWhenDrawsAre = (draw: number): string[] =>
    generateMap(() => draw)
      .tiles.filter((tile) => fromCentre(tile) >= 15)
      .map(nameOf)

  test('stays a hexagon of radius 15, with the entry and the exit, on draws from 0.6', () => {
    expect(generateMap(() => 0.6).tiles).toHaveLength(721 + 2)
  })

  test('grows by a ring on draws under 0.3', () => {
    expect(shoreWhenDrawsAre(0.29)).toEqual(expect.arrayContaining(['8,7', '8,8']))
  })

  test('loses a ring on draws between', () => {
    for (const draw of [0.3, 0.59]) expect(shoreWhenDrawsAre(draw)).not.toContain('8,7')
  })
})

describe('over 1,000 seeds', () => {
  const boards = Array.from({ length: 1000 }, (_, seed) => boardOf(String(seed)))
  const seedsWithout = (holds: (board: Board) => boolean): number[] =>
    boards.flatMap((board, seed) => (holds(board) ? [] : seed))

  test('the landmarks are fixed, and the checkpoints start at each of their six places', () => {
    const cycle = ['-12,12', '12,-12', '0,-12', '0,12', '12,0', '-12,0']
    const rotations = cycle.map((_, by) => ['-16,8', ...cycle.slice(by), ...cycle.slice(0, by), '16,-8'].join(' '))
    expect(new Set(boards.map(({ map }) => landmarksOf(map).map(nameOf).join(' ')))).toEqual(new Set(rotations))
  })

  test('every map has a route', () => {
    expect(seedsWithout((board) => 'hexes' in findRoute(board))).toEqual([])
  })

  test('the island is one piece', () => {
    const isOnePiece = (board: Board): boolean => {
      const unreached = new Set(board.map.tiles.map(hexKey))
      const queue = [hex(0, 0)]
      for (const at of queue) queue.push(...neighboursOf(at).filter((next) => unreached.delete(hexKey(next))))
      return unreached.size === 0
    }
    expect(seedsWithout(isOnePiece)).toEqual([])
  })

  test('within 3 of a landmark the hexagon is untouched, and elsewhere no spit or bay is left', () => {
    const shore = hexesWithin(ORIGIN, 17).filter((at) => fromCentre(at) >= 14)
    const isShaped = (board: Board): boolean => {
      const [isLand, landmarks] = [landOf(board), landmarksOf(board.map)]
      return shore.every((at) => {
        const toLandmark = Math.min(...landmarks.map((landmark) => hexDistance(landmark, at)))
        if (toLandmark <= 3) return isLand(at) === (toLandmark === 0 || fromCentre(at) <= 15)
        const neighbours = neighboursOf(at).filter(isLand).length
        return isLand(at) ? neighbours >= 2 : neighbours < 4
      })
    }
    expect(seedsWithout(isShaped)).toEqual([])
  })

  test.each<[string, (board: Board) => boolean]>([
    ['sums to 240–270', ({ ore }) => within(reserveOf(ore), 240, 270)],
    ['is 30–37% in the centre', (board) => within(shareOf(board, 'centre'), 0.3, 0.37)],
    ['is 27–33% in the middle', (board) => within(shareOf(board, 'middle'), 0.27, 0.33)],
    ['is 30–43% far off', (board) => within(shareOf(board, 'far'), 0.3, 0.43)],
    [
      'has four hexes in the centre',
      (board) => veinOf(board, 'centre').filter(({ at }) => fromCentre(at) <= 3).length === 4,
    ],
    [
      'has its middle vein 2 to 11 out',
      (board) => veinOf(board, 'middle').every(({ at }) => within(fromCentre(at), 2, 11)),
    ],
    ['has its far vein 8 or more out', (board) => veinOf(board, 'far').every(({ at }) => fromCentre(at) >= 8)],
    [
      'has its central vein round one hex, no more than 2 out, which holds 15–35% of it',
      (board) => {
        const [heart, ...others] = veinOf(board, 'centre')
        const share = heart.reserve / reserveOf([heart, ...others])
        return (
          fromCentre(heart.at) <= 2 &&
          within(share, 0.15, 0.35) &&
          others.every(({ at }) => hexDistance(at, heart.at) === 1)
        )
      },
    ],
    [
      'has its middle vein within 2 of a hex that is 4 to 9 out, and 6 or more from the central one',
      (board) =>
        heartsOf(veinOf(board, 'middle')).some(
          (at) => within(fromCentre(at), 4, 9) && hexDistance(at, veinOf(board, 'centre')[0].at) >= 6,
        ),
    ],
    [
      'has its far vein within 2 of a hex that is 10 or more out',
      (board) => heartsOf(veinOf(board, 'far')).some((at) => fromCentre(at) >= 10),
    ],
    ['has no two veins on one hex', ({ ore }) => new Set(ore.map(({ at }) => hexKey(at))).size === ore.length],
    ['lies on land', (board) => board.ore.map(({ at }) => at).every(landOf(board))],
    [
      'is on no landmark',
      ({ ore, map }) => ore.every(({ at }) => landmarksOf(map).every((mark) => hexDistance(mark, at) > 0)),
    ],
    ['starts full and unspent', ({ ore }) => ore.every((hex) => hex.reserve === hex.capacity && hex.reserve >= 0.1)],
    [
      'is a source again one wave after it was emptied',
      ({ ore }) => ore.every((hex) => !isSpent(regrown({ ...hex, reserve: 0 }))),
    ],
  ])('ore %s', (_, holds) => {
    expect(seedsWithout(holds)).toEqual([])
  })
})
