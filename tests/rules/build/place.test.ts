import { describe, expect, test } from 'vitest'
import { hex, neighboursOf, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { landmarksOf } from '../../../src/rules/map/landmarks'
import { aRun, type TestRun } from '../../support/aRun'

const first = aRun().barren()
const later = first.atWave(4)
const { map } = first.run.board
const placeAt = (at: Hex) => ({ type: 'place', at }) as const
const walled = (run: TestRun, hexes: Hex[]): TestRun =>
  hexes.reduce((built, { q, r }) => built.tower('WALL', q, r), run)

describe('placing', () => {
  test('a stone shows its kind as it lands, and joins the network', () => {
    const run = later.source(0, 0).stone('NI', 1, 0)
    expect(run.events).toEqual([{ type: 'placed', at: hex(1, 0), kind: 'NI', quality: 1 }])
    expect(run.towerAt(1, 0)).toMatchObject({ kind: 'NI', quality: 1, fresh: true })
    expect(run.links).toEqual(['0,0 1,0'])
  })

  test('the first stone is a miner in waves 1 to 3, and no other is', () => {
    const miners = [1, 2, 3, 4].map((wave) => {
      const run = first.atWave(wave).place(0, 0).place(1, 0)
      return [run.kindAt(0, 0) === 'MINER', run.kindAt(1, 0) === 'MINER']
    })
    expect(miners).toEqual([
      [true, false],
      [true, false],
      [true, false],
      [false, false],
    ])
  })

  test('the fifth stone ends the building', () => {
    const four = first.place(0, 0).place(1, 0).place(2, 0).place(3, 0)
    expect(four.run.phase.name).toBe('build')
    expect(four.place(4, 0).refusalOf(placeAt(hex(5, 0)))).toEqual({ code: 'wrongPhase', phase: 'select' })
  })

  test('a stone replaces an old wall in one action', () => {
    const run = later.tower('WALL', 0, 0).stone('TA', 0, 0)
    expect(run.run.board.towers.map(({ kind }) => kind)).toEqual(['TA'])
  })

  test('a stone replaces nothing else', () => {
    const run = later.tower('TA', 0, 0).tower('MINER', 1, 0).place(2, 0)
    for (const q of [0, 1, 2]) expect(run.refusalOf(placeAt(hex(q, 0)))).toEqual({ code: 'occupied' })
  })

  test('nothing is built on the entry, the exit or a checkpoint', () => {
    expect(landmarksOf(map).map((at) => first.refusalOf(placeAt(at))?.code)).toEqual(Array(8).fill('landmark'))
  })

  test.each([hex(17, 0), hex(0, 0, 1), hex(256, 0), hex(0, 256), hex(0.5, 0), hex(NaN, 0)])(
    '%o is off the map',
    (at) => {
      expect(first.refusalOf(placeAt(at))).toEqual({ code: 'offMap' })
    },
  )
})

describe('Maze: a placement that seals the route is refused', () => {
  const waysInto = (at: Hex): Hex[] =>
    neighboursOf(at).filter((next) => map.tiles.some(({ q, r }) => q === next.q && r === next.r))

  test.each([
    ['the entry', map.entry, 0] as const,
    ...map.checkpoints.map((at, leg) => [`checkpoint ${leg + 1}`, at, leg] as const),
    ['the exit', map.exit, 6] as const,
  ])('around %s, naming the leg', (_, landmark, leg) => {
    const [gap, ...ring] = waysInto(landmark)
    const last = placeAt(required(gap))
    expect(walled(first, ring.slice(1)).refusalOf(last)).toBeUndefined()
    expect(walled(first, ring).refusalOf(last)).toEqual({ code: 'blocksRoute', leg })
  })

  test('but ground that the route does not need may be walled in', () => {
    const [gap, ...ring] = neighboursOf(hex(3, 3))
    expect(walled(first, ring).refusalOf(placeAt(required(gap)))).toBeUndefined()
  })
})

describe('removing', () => {
  test('takes an old wall or tower, and gives no stone back', () => {
    const run = later.tower('WALL', 0, 0).tower('TA', 1, 0).place(2, 0).remove(0, 0).remove(1, 0)
    expect(run.run.board.towers.map(({ at }) => at)).toEqual([hex(2, 0)])
    expect(run.events).toEqual([{ type: 'removed', at: hex(1, 0) }])
    expect(run.run.phase.stonesPlaced).toBe(1)
  })

  test('Energy: darkens the far half of a network at once', () => {
    expect(later.source(0, 0).tower('TO', 1, 0).tower('TO', 2, 0).tower('TO', 3, 0).remove(1, 0).links).toEqual([])
  })

  test('is refused for an empty hex, and for a stone until the next round', () => {
    const run = later.place(0, 0)
    expect(run.refusalOf({ type: 'remove', at: hex(1, 0) })).toEqual({ code: 'noTower' })
    expect(run.refusalOf({ type: 'remove', at: hex(0, 0) })).toEqual({ code: 'freshStone' })
    expect(run.skipWave().remove(0, 0).kindAt(0, 0)).toBeUndefined()
  })
})
