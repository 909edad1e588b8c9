import { describe, expect, test } from 'vitest'
import { hex, hexDistance, hexKey, neighboursOf, sameHex, type Hex } from '../../../src/lib/hex'
import { seededDraws, shuffled } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { apply } from '../../../src/rules/apply'
import { withTower } from '../../../src/rules/build/place'
import { landmarksOf } from '../../../src/rules/map/landmarks'
import { stepsFrom } from '../../../src/rules/map/grid'
import { flightRouteOf, routeOf } from '../../../src/rules/map/route'
import type { Feature } from '../../../src/rules/map/terrain'
import { newRun } from '../../../src/rules/newRun'
import type { Board, GameMap, Run } from '../../../src/rules/run'
import { runFault } from '../../../src/save/runFault'

const SEEDS = Array.from({ length: 500 }, (_, index) => `world-${index}`)
const runsIn = (world: 'cavern' | 'river'): Run[] =>
  SEEDS.map((seed) => newRun({ mode: 'campaign', seed, difficulty: 'normal', world }, seededDraws(seed)))
const RUNS = { cavern: runsIn('cavern'), river: runsIn('river') }

const terrainOf = (map: GameMap) => required(map.terrain)
const featuresOf = (map: GameMap, kind: Feature['kind']): Hex[][] =>
  terrainOf(map).features.flatMap((feature) => (feature.kind === kind ? [feature.hexes] : []))
const keysOf = (hexes: Hex[]) => new Set(hexes.map(hexKey))
const onGround = ({ q, r }: Hex) => hex(q, r)
const stepsOf = (path: Hex[]) => path.slice(1).map((to, index) => [required(path[index]), to] as const)
const turnsOf = (lane: Hex[]) => new Set(stepsOf(lane).map(([a, b]) => `${b.q - a.q},${b.r - a.r}`)).size - 1

/** The seeds for which something does not hold. */
const failing = (runs: Run[], holds: (board: Board, run: Run) => boolean): string[] =>
  runs.filter((run) => !holds(run.board, run)).map((run) => run.settings.seed)

const isLegalStep = (map: GameMap, from: Hex, to: Hex): boolean =>
  hexDistance(from, to) === 1 &&
  (from.z === to.z ||
    terrainOf(map).stairs.some(({ low, high }) => [from, to].every((end) => sameHex(end, low) || sameHex(end, high))))

/** A flood of its own over the steps, to check the rules' search against. */
function isPassable({ map, towers }: Pick<Board, 'map' | 'towers'>): boolean {
  const blocked = keysOf(towers.map(({ at }) => at))
  const reached = new Map([[hexKey(map.entry), map.entry]])
  for (const at of reached.values())
    for (const next of stepsFrom(map, at)) if (!blocked.has(hexKey(next))) reached.set(hexKey(next), next)
  return landmarksOf(map).every((mark) => reached.has(hexKey(mark)))
}

describe.each(['cavern', 'river'] as const)('%s, over 500 seeds', (world) => {
  const runs = RUNS[world]

  test('is a run that can be saved, and differs from seed to seed', () => {
    expect(failing(runs, (_, run) => !runFault(run))).toEqual([])
    expect(new Set(runs.map(({ board }) => JSON.stringify(terrainOf(board.map).stairs))).size).toBeGreaterThan(50)
  })

  test('has a route that changes level only by a stair, and uses a second level in 90% or more', () => {
    const keepsToSteps = (board: Board) =>
      stepsOf(routeOf(board).hexes).every((step) => isLegalStep(board.map, ...step))
    expect(failing(runs, keepsToSteps)).toEqual([])
    expect(failing(runs, (board) => routeOf(board).hexes.some(({ z }) => z !== 0)).length).toBeLessThanOrEqual(50)
  })

  test('lets the keeper reach the treasure', () => {
    const findsTreasure = ({ map }: Board, run: Run) => {
      const outcome = apply(run, { type: 'walk', at: terrainOf(map).treasure }, seededDraws(''))
      return 'run' in outcome && outcome.run.player.gold === 50
    }
    expect(failing(runs, findsTreasure)).toEqual([])
  })

  test('has all three veins, on open ground', () => {
    const hasOre = ({ ore, map }: Board) => {
      const layered = keysOf(map.tiles.filter(({ z }) => z !== 0).map(onGround))
      return (
        new Set(ore.map(({ vein }) => vein)).size === 3 && ore.every(({ at }) => at.z === 0 && !layered.has(hexKey(at)))
      )
    }
    expect(failing(runs, hasOre)).toEqual([])
  })

  test('is crossed by flyers in straight lines, on the high level', () => {
    const fliesStraight = ({ map }: Board) => {
      const { hexes } = flightRouteOf(map)
      const asTheCrowFlies = stepsOf(landmarksOf(map)).reduce((steps, leg) => steps + hexDistance(...leg), 0)
      return hexes.length === asTheCrowFlies + 1 && hexes.every(({ z }) => z === 1)
    }
    expect(failing(runs, fliesStraight)).toEqual([])
  })

  test('Maze: no placement seals the route on any level, and none is refused that would not', () => {
    const refusedLevels = new Set<number>()
    for (let { board } of runs.slice(0, 2)) {
      for (const at of shuffled(seededDraws(world)('walls'), board.map.tiles)) {
        const next = withTower(board, { kind: 'WALL', at })
        if (!('refusal' in next)) board = next
        else if (next.refusal.code === 'blocksRoute') {
          refusedLevels.add(at.z)
          expect(isPassable({ ...board, towers: [...board.towers, { ...required(board.towers[0]), at }] })).toBe(false)
        }
      }
      expect(isPassable(board)).toBe(true)
      expect(board.towers.filter(({ at }) => at.z === -1)).toEqual([])
    }
    expect([...refusedLevels].sort()).toEqual(world === 'river' ? [0, 1] : [0])
  })
})

describe('Cavern', () => {
  test('is closed in by mountains', () => {
    const isRinged = ({ map }: Board) => {
      const [mountains = []] = featuresOf(map, 'mountains')
      const solid = keysOf([...map.tiles, ...mountains, ...featuresOf(map, 'crags').flat()])
      const land = map.tiles.filter(({ z }) => z === 0)
      return land.flatMap(neighboursOf).every((at) => solid.has(hexKey(at))) && mountains.length > 90
    }
    expect(failing(RUNS.cavern, isRinged)).toEqual([])
  })

  test('has a tunnel of 2, one of 3 or 4 with a turn, and a straight one of 5 with the treasure in its middle', () => {
    const shapes = new Set<string>()
    for (const { board } of RUNS.cavern) {
      const { tunnels, treasure } = terrainOf(board.map)
      shapes.add(tunnels.map(({ lanes }) => lanes.map((lane) => `${lane.length}/${turnsOf(lane)}`).join('+')).join(' '))
      expect(tunnels[2]?.lanes[0][2]).toEqual(treasure)
    }
    expect([...shapes].sort()).toEqual(['2/0+2/0 3/1+3/1 5/0+5/0', '2/0+2/0 4/1+4/1 5/0+5/0'])
  })

  test('has tunnels two hexes wide, with ground over them, walls at their sides and mouths at both ends', () => {
    const isSound = ({ map }: Board) =>
      terrainOf(map).tunnels.every(({ lanes }) => {
        const [tiles, inside] = [keysOf(map.tiles), keysOf(lanes.flat())]
        const leadsOut = (at: Hex) => stepsFrom(map, at).some((next) => !inside.has(hexKey(next)))
        return (
          inside.size === 2 * lanes[0].length &&
          lanes[0].every((at, index) => hexDistance(at, required(lanes[1][index])) === 1) &&
          lanes.flat().every((at) => at.z === -1 && tiles.has(hexKey(onGround(at)))) &&
          lanes.every((lane) => lane.every((at, index) => leadsOut(at) === (index === 0 || index === lane.length - 1)))
        )
      })
    expect(failing(RUNS.cavern, isSound)).toEqual([])
  })
})

describe('River', () => {
  test('has two bridges over its water, each with a way beneath it', () => {
    const isBridged = ({ map }: Board) => {
      const [water, tiles] = [keysOf(featuresOf(map, 'water').flat()), keysOf(map.tiles)]
      const bridges = featuresOf(map, 'bridge')
      const over = (deck: Hex[], below: Set<number>) => deck.filter((at) => below.has(hexKey(onGround(at)))).length
      return bridges.length === 2 && bridges.every((deck) => over(deck, water) === 4 && over(deck, tiles) === 4)
    }
    expect(failing(RUNS.river, isBridged)).toEqual([])
  })

  test('has a waterfall that drops from the cliffs into the river', () => {
    const falls = ({ map }: Board) => {
      const [brink = []] = featuresOf(map, 'waterfall')
      const water = keysOf(featuresOf(map, 'water').flat())
      const dropsIn = (at: Hex) => at.z === 1 && neighboursOf(onGround(at)).some((below) => water.has(hexKey(below)))
      return brink.length === 2 && brink.every(dropsIn)
    }
    expect(failing(RUNS.river, falls)).toEqual([])
  })

  test('has a pavilion of three floors, a treetop walk and cliffs, all of which can be walked to', () => {
    const isWhole = ({ map }: Board) => {
      const reached = new Map([[hexKey(map.entry), map.entry]])
      for (const at of reached.values()) for (const next of stepsFrom(map, at)) reached.set(hexKey(next), next)
      const [pavilion = []] = featuresOf(map, 'pavilion')
      const heights = [...featuresOf(map, 'treetopWalk'), ...featuresOf(map, 'cliffs')]
      return (
        [-1, 0, 1].every((level) => pavilion.filter(({ z }) => z === level).length === 7) &&
        heights.length === 2 &&
        [...pavilion, ...heights.flat()].every((at) => reached.has(hexKey(at)))
      )
    }
    expect(failing(RUNS.river, isWhole)).toEqual([])
  })
})
