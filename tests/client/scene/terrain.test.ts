import { describe, expect, it } from 'vitest'
import { isByRidge } from '../../../src/client/scene/levels'
import { floorOf, groundDistance, placeBetween, placeOf, yawTowards, type Place } from '../../../src/client/scene/space'
import { rowsOf } from '../../../src/client/scene/terrain/bridge'
import { coversOf, onCover } from '../../../src/client/scene/terrain/covers'
import { edgesOf, thresholdsOf } from '../../../src/client/scene/terrain/edges'
import { hexesOf, planRiver } from '../../../src/client/scene/terrain/planRiver'
import { crest } from '../../../src/client/scene/terrain/cavernModels'
import { cavernOf } from '../../../src/client/scene/terrain/cavernOf'
import { occupantsOf } from '../../../src/client/scene/terrain/occupants'
import { passage } from '../../../src/client/scene/terrain/passage'
import { arch, portalOver } from '../../../src/client/scene/terrain/portal'
import {
  canopyOpacity,
  coverOpacity,
  cutawayOpacity,
  deckOpacity,
  type Sight,
} from '../../../src/client/scene/terrain/sight'
import type { World } from '../../../src/content/worlds'
import { distinctHexes, hexKey, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import type { Enemy } from '../../../src/rules/battle/battle'
import { routeOf } from '../../../src/rules/map/route'
import { coverOf, type Terrain } from '../../../src/rules/map/terrain'
import type { Tower } from '../../../src/rules/run'
import { aRun } from '../../support/aRun'

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f']

function landOf(world: World, seed = 'a') {
  const { map } = aRun({ world, seed }).run.board
  return { map, terrain: required(map.terrain) }
}

const AT_REST = { inWave: false, sending: false, noticed: [] }
const EYE = { x: 0, y: 40, z: 40 }

const fadedOver = (terrain: Terrain, at: Hex) =>
  coversOf(terrain).filter((cover) => coverOpacity(cover)({ shown: [at] }, EYE) < 1)

describe('cover', () => {
  it.each(['cavern', 'river'] as const)('fades over every covered tile of %s, and over no other', (world) => {
    for (const seed of SEEDS) {
      const { map, terrain } = landOf(world, seed)
      const covered = map.tiles.filter((at) => coverOf(map).has(hexKey(at)))
      expect(covered).not.toEqual([])
      const opacities = coversOf(terrain).map(coverOpacity)
      expect(map.tiles.filter((at) => opacities.some((of) => of({ shown: [at] }, EYE) < 1))).toEqual(covered)
    }
  })

  it('fades the whole roof of one tunnel, and leaves the other two', () => {
    const { terrain } = landOf('cavern')
    expect(fadedOver(terrain, terrain.treasure).map(({ tiles }) => tiles.length)).toEqual([2 * 5])
  })

  describe('of a ridge', () => {
    const { map, terrain } = landOf('cavern')
    const all = cavernOf(map, terrain, false).outcrops
    // A rockfall is made of small crests.
    const [outcrops, fallen] = [all.filter(({ pose }) => !pose.size), all.filter(({ pose }) => pose.size)]
    const sunkFor = (sight: Sight) =>
      [crest, passage, arch].map(
        (part) => outcrops.filter(({ model, stands }) => model === part && !stands(sight)).length,
      )
    const mouth = required(terrain.stairs.at(-1)).high

    it('sinks its rock, but not its arches, for what is in its tunnel', () => {
      expect(sunkFor({ shown: [] })).toEqual([0, 0, 0])
      // The long tunnel has two lanes of five.
      expect(sunkFor({ shown: [terrain.treasure] })).toEqual([10, 2, 0])
      expect(sunkFor({ shown: [], resting: terrain.treasure })).toEqual([10, 2, 0])
    })

    it('bares a tile on its roof, with the four round it', () => {
      expect(sunkFor({ shown: [{ ...terrain.treasure, z: 0 }] })).toEqual([5, 0, 0])
    })

    it('keeps the rock over a buried wall while its tunnel is in use', () => {
      expect(sunkFor({ shown: [terrain.treasure], buried: [{ ...terrain.treasure, z: 0 }] })).toEqual([9, 2, 0])
    })

    it('has a rockfall in a walled mouth, and in no other', () => {
      const heapFor = (buried: Hex[]) => fallen.filter(({ stands }) => stands({ shown: [], buried }))
      expect(heapFor([])).toEqual([])
      expect(heapFor([mouth])).not.toEqual([])
      for (const { pose } of heapFor([mouth])) expect(groundDistance(pose.at, placeOf(mouth))).toBeLessThan(0.8)
    })

    it('buries its walls, until one is pointed at or a level is chosen', () => {
      const roof = { ...terrain.treasure, z: 0 }
      const towers = [roof, mouth, map.entry].map((at) => ({ kind: 'WALL', at }) as Tower)
      const drawnAt = (moment: object) =>
        occupantsOf(map, towers, map.exit, { ...AT_REST, ...moment }).drawn.map(({ at }) => at)
      expect(drawnAt({})).toEqual([map.entry])
      expect(drawnAt({ noticed: [roof] })).toEqual([roof, map.entry])
      expect(drawnAt({ level: 0 })).toEqual([roof, mouth, map.entry])
    })

    it('does not bury a wall beside a tower on its roof', () => {
      const [wall, miner] = required(terrain.tunnels[0]?.lanes[0]).map((at) => ({ ...at, z: 0 }))
      const towers = [
        { kind: 'WALL', at: wall },
        { kind: 'MINER', at: miner },
      ] as Tower[]
      expect(occupantsOf(map, towers, map.exit, AT_REST).buried).toEqual([])
    })

    it('may hide a tower in its mouth, but not one far off', () => {
      expect([mouth, map.entry].map((at) => isByRidge(coverOf(map), at))).toEqual([true, false])
    })

    it('keeps an arch over a wall, but not over a gem', () => {
      expect(sunkFor({ shown: [mouth], walls: [mouth] })).toEqual([0, 1, 0])
      expect(sunkFor({ shown: [mouth] })).toEqual([0, 1, 1])
    })
  })

  it('fades both floors of the pavilion over its cellar, and only the upper over its ground floor', () => {
    const { terrain } = landOf('river')
    const levelsOver = (z: number) => fadedOver(terrain, { ...terrain.treasure, z }).map(({ level }) => level)
    expect([-1, 0, 1].map(levelsOver)).toEqual([[0, 1], [1], []])
  })

  describe('of the pavilion', () => {
    const { map, terrain } = landOf('river')
    const [cellar, floor, storey] = [-1, 0, 1].map((z) => ({ ...terrain.treasure, z })) as [Hex, Hex, Hex]
    const floors = coversOf(terrain).filter(({ kind }) => kind === 'pavilion')
    const opacities = (sight: Sight) => floors.map((cover) => coverOpacity(cover)(sight, EYE))
    const roof = canopyOpacity({ at: placeOf(storey, 2), radius: 3 }, floors[1])

    it('is solid until something is beneath, and then half transparent', () => {
      expect(opacities({ shown: [storey] })).toEqual([1, 1])
      expect(opacities({ shown: [floor] })).toEqual([1, 0.5])
      expect(opacities({ shown: [cellar] })).toEqual([0.5, 0.5])
    })

    it('opens for the keeper in hand, and in a wave for a tower but not for a wall or the keeper', () => {
      const towers = [
        { kind: 'WALL', at: floor },
        { kind: 'MINER', at: storey },
      ] as Tower[]
      const shownAt = (moment: object) => occupantsOf(map, towers, cellar, { ...AT_REST, ...moment }).shown
      expect(shownAt({ sending: true })).toEqual([floor, storey, cellar])
      expect(shownAt({ inWave: true })).toEqual([storey])
    })

    it('stands whole over a keeper resting in its cellar, where only the ground floor is seen through', () => {
      const sightAt = (keeper: Hex, inWave = false) => occupantsOf(map, [], keeper, { ...AT_REST, inWave })
      expect([...opacities(sightAt(cellar)), roof(sightAt(cellar), EYE)]).toEqual([0.5, 1, 1])
      expect(opacities(sightAt(cellar, true))).toEqual([1, 1])
      expect(opacities(sightAt(floor))).toEqual([1, 0.5])
    })

    it('makes way for a keeper in the open only while it is in hand', () => {
      const shownAt = (sending: boolean) => occupantsOf(map, [], map.exit, { ...AT_REST, sending }).shown
      expect([false, true].map(shownAt)).toEqual([[], [map.exit]])
    })

    it('is solid on the chosen level, and a ghost above it', () => {
      expect(opacities({ shown: [cellar, floor], level: 1 })).toEqual([1, 1])
      const [ground, high] = opacities({ shown: [cellar], level: 0 })
      expect(ground).toBe(1)
      for (const ghost of [high, ...opacities({ shown: [], level: -1 })]) expect(ghost).toBeLessThan(0.2)
    })

    it('loses its trim altogether while its deck is seen through', () => {
      const trim = cutawayOpacity(required(floors[1]), 0)
      const sights = [{ shown: [storey] }, { shown: [floor] }, { shown: [cellar] }, { shown: [], level: 0 }]
      expect(sights.map((sight) => trim(sight, EYE))).toEqual([1, 0, 0, 0])
    })

    it('shows its cellar through the treetop walk, from that side only', () => {
      const walk = required(coversOf(terrain).find(({ kind }) => kind === 'treetopWalk'))
      const behindWalk = placeBetween(placeOf(cellar), placeOf(required(walk.tiles[0])), 8)
      const from = (eye: Place) => deckOpacity(walk)({ shown: [cellar] }, eye)
      expect(from(behindWalk)).toBeLessThan(0.5)
      expect(from(placeOf(cellar, 40))).toBe(1)
    })

    it('loses its roof while its storey is in use or chosen', () => {
      const sights = [{ shown: [] }, { shown: [storey] }, { shown: [], level: 1 }]
      expect(sights.map((sight) => roof(sight, EYE))).toEqual([1, 0, 0])
    })
  })

  it('opens for an enemy beneath it, and not for one that has far to come', () => {
    const { board } = aRun({ world: 'cavern', seed: 'a' }).run
    const path = routeOf(board).hexes
    const roofs = coversOf(required(board.map.terrain)).map(coverOpacity)
    const faintestAt = (progress: number) =>
      Math.min(...roofs.map((roof) => roof({ shown: [], battle: { enemies: [{ path, progress } as Enemy] } }, EYE)))
    expect([0, path.findIndex(({ z }) => z < 0)].map(faintestAt)).toEqual([1, 0.5])
  })

  it('has a pad under what stands on it, and none under what is beneath it or in the open', () => {
    const { map, terrain } = landOf('river')
    const [cellar, floor, storey] = [-1, 0, 1].map((z) => ({ ...terrain.treasure, z })) as [Hex, Hex, Hex]
    const onTop = [floor, storey, ...hexesOf(terrain, 'bridge')]
    expect(onCover(terrain, [cellar, ...onTop, map.entry, ...hexesOf(terrain, 'cliffs')])).toEqual(onTop)
  })
})

describe('stairs', () => {
  it.each(['cavern', 'river'] as const)('of %s meet halfway between their floors, from both ends', (world) => {
    const { stairs } = landOf(world).terrain
    for (const stair of stairs) {
      const crossed = [stair.low, stair.high]
        .flatMap((end) => edgesOf(end, stairs))
        .filter((edge) => edge.stair === stair)
      const halfway = (floorOf(stair.low.z) + floorOf(stair.high.z)) / 2
      expect(crossed.flatMap(({ from, to }) => [from.y, to.y])).toEqual(Array(4).fill(halfway))
    }
  })

  it.each(SEEDS)('of a bridge run straight from the tiles at their foot to those at their head (seed %s)', (seed) => {
    const { terrain } = landOf('river', seed)
    const rows = coversOf(terrain).flatMap(({ kind, tiles }) => (kind === 'bridge' ? rowsOf(tiles) : []))
    const decks = new Set(hexesOf(terrain, 'bridge').map(hexKey))
    const ends = distinctHexes(terrain.stairs.flatMap(({ low, high }) => (decks.has(hexKey(high)) ? [low, high] : [])))
    const centresOn = ([left, right]: (typeof rows)[number]) =>
      ends
        .map((end) => placeOf(end))
        .filter((at) => at.y === left.y)
        .filter((at) => groundDistance(left, at) + groundDistance(at, right) - groundDistance(left, right) < 1e-6)
    // Two bridges, each with two flights, which are two lanes wide at the foot and at the head.
    expect(rows.map((row) => centresOn(row).length)).toEqual(Array(8).fill(2))
  })

  it.each(SEEDS)('make one threshold at each end of the three tunnels (seed %s)', (seed) => {
    const { stairs } = landOf('cavern', seed).terrain
    expect(thresholdsOf(stairs)).toHaveLength(6)
  })

  it.each(SEEDS)('stand each arch square to the way out, midway between its lanes (seed %s)', (seed) => {
    const { stairs } = landOf('cavern', seed).terrain
    const mouths = distinctHexes(stairs.map(({ high }) => high)).map((at) => placeOf(at))
    for (const { at, yaw } of thresholdsOf(stairs).map(portalOver)) {
      const before = mouths.filter((mouth) => groundDistance(mouth, at) < 2)
      const along = (way: number) =>
        before.map((mouth) => groundDistance(at, mouth) * Math.cos(yawTowards(at, mouth) - way))
      // Rows of hexes are 1.5 apart.
      expect(along(yaw + Math.PI / 2).toSorted((a, b) => a - b)).toEqual([expect.closeTo(-0.75), expect.closeTo(0.75)])
      expect(Math.min(...along(yaw))).toBeGreaterThan(0)
    }
  })
})

it.each(SEEDS)('the river falls from the cliffs and, through a gap in the garden, off the island (seed %s)', (seed) => {
  const { map, terrain } = landOf('river', seed)
  const { course, rim } = planRiver(map, terrain)
  const wet = new Set(course.water.map(hexKey))
  expect(course.falls).not.toEqual([])
  expect(course.spills).not.toEqual([])
  expect([...map.tiles, ...rim.turf].filter((at) => wet.has(hexKey(at)))).toEqual([])
})
