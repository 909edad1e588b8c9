import { expect, test } from 'vitest'
import { hex, hexDistance, hexesWithin, hexKey, neighboursOf, ORIGIN, type Hex } from '../../../src/lib/hex'
import { pick, seededDraws } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { newTower } from '../../../src/rules/build/towers'
import { generateMap } from '../../../src/rules/map/generateMap'
import { findRoute, findRouteAfter, routeOf } from '../../../src/rules/map/route'
import { nameOf } from '../../support/boards'

const meadow = generateMap(() => 0)
const yard = { tiles: hexesWithin(ORIGIN, 3), entry: hex(-2, 0), exit: hex(2, 0), checkpoints: [] }
const walls = (...hexes: Hex[]) => hexes.map((at, id) => newTower(id, { kind: 'WALL', at }))

test('the open route visits the checkpoints in order, by legs of 8, 24, 12, 24, 12, 24 and 28 steps', () => {
  const { hexes, checkpointSteps } = routeOf({ map: meadow, towers: [] })
  expect(checkpointSteps).toEqual([8, 32, 44, 68, 80, 104])
  expect(hexes).toHaveLength(133)
  expect([0, ...checkpointSteps, 132].map((step) => hexes[step])).toEqual([
    meadow.entry,
    ...meadow.checkpoints,
    meadow.exit,
  ])
  expect(new Set(hexes.slice(1).map((at, index) => hexDistance(at, required(hexes[index]))))).toEqual(new Set([1]))
})

test('a wall in the centre lengthens each of the three legs that cross it by a step', () => {
  const { hexes } = routeOf({ map: meadow, towers: walls(ORIGIN) })
  expect(hexes).toHaveLength(136)
  expect(hexes).not.toContainEqual(ORIGIN)
})

test('the route goes through the only gap, and never over the sea', () => {
  const fence = walls(...[-3, -2, -1, 0, 1, 2].map((r) => hex(0, r)))
  const { hexes } = routeOf({ map: yard, towers: fence })
  // Five steps to the gap at (0,3), and three back.
  expect(hexes).toHaveLength(9)
  expect(hexes[5]).toEqual(hex(0, 3))
  expect(findRoute({ map: yard, towers: [...fence, ...walls(hex(0, 3))] })).toEqual({ cutLeg: 0 })
})

test('of equally short ways the route takes the straightest', () => {
  const map = { ...yard, entry: hex(-1, -1), exit: hex(1, 1) }
  expect(routeOf({ map, towers: [] }).hexes[2]).toEqual(ORIGIN)
})

test('a stone beside the route never changes it', () => {
  const { hexes } = routeOf({ map: meadow, towers: [] })
  const onRoute = new Set(hexes.map(hexKey))
  const beside = hexes
    .slice(0, 20)
    .flatMap(neighboursOf)
    .filter((at) => !onRoute.has(hexKey(at)))
  const routes = beside.map((at) =>
    routeOf({ map: meadow, towers: walls(at) })
      .hexes.map(nameOf)
      .join(' '),
  )
  expect(new Set(routes)).toEqual(new Set([hexes.map(nameOf).join(' ')]))
})

test.each(['meadow', 'cavern', 'river'] as const)(
  'a route carried over in %s is the one that a search finds',
  (world) => {
    const random = seededDraws('stones')(world)
    const map = generateMap(random, world)
    let towers = walls()
    for (let id = 0; id < 200; id++) {
      const at = pick(random, id % 4 === 0 ? routeOf({ map, towers }).hexes : map.tiles)
      const more = [...towers, newTower(id, { kind: 'WALL', at })]
      const carried = findRouteAfter({ map, towers }, more, at)
      // A copy of the towers has no route on record.
      expect(carried).toEqual(findRoute({ map, towers: [...more] }))
      if (!('cutLeg' in carried)) towers = more
    }
  },
)
