import { describe, expect, it } from 'vitest'
import { floorOf } from '../../../src/client/scene/space'
import { coversOf, faintestOf, isSeenThrough } from '../../../src/client/scene/terrain/covers'
import { edgesOf, runsOf } from '../../../src/client/scene/terrain/edges'
import { planRiver } from '../../../src/client/scene/terrain/planRiver'
import type { World } from '../../../src/content/worlds'
import { distinctHexes, hexKey, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { coverOf, type Terrain } from '../../../src/rules/map/terrain'
import { aRun } from '../../support/aRun'

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f']

function landOf(world: World, seed = 'a') {
  const { map } = aRun({ world, seed }).run.board
  return { map, terrain: required(map.terrain) }
}

const fadedOver = (terrain: Terrain, at: Hex) =>
  coversOf(terrain).filter((cover) => isSeenThrough(cover, new Set([hexKey(at)])))

describe('cover', () => {
  it.each(['cavern', 'river'] as const)('fades over every covered tile of %s, and over no other', (world) => {
    for (const seed of SEEDS) {
      const { map, terrain } = landOf(world, seed)
      const covered = map.tiles.filter((at) => coverOf(map).has(hexKey(at)))
      expect(covered).not.toEqual([])
      expect(map.tiles.filter((at) => fadedOver(terrain, at).length > 0)).toEqual(covered)
    }
  })

  it('fades the whole roof of one tunnel, and leaves the other two', () => {
    const { terrain } = landOf('cavern')
    expect(fadedOver(terrain, terrain.treasure).map(({ tiles }) => tiles.length)).toEqual([2 * 5])
  })

  it('fades both floors of the pavilion over its cellar, and only the upper over its ground floor', () => {
    const { terrain } = landOf('river')
    const levelsOver = (z: number) => fadedOver(terrain, { ...terrain.treasure, z }).map(({ level }) => level)
    expect([-1, 0, 1].map(levelsOver)).toEqual([[0, 1], [1], []])
  })

  it('is half transparent, and fainter still two levels above what it shows', () => {
    const { terrain } = landOf('river')
    const opacitiesOver = (at: Hex) => fadedOver(terrain, at).map((cover) => faintestOf(cover, new Set([hexKey(at)])))
    const [floor, storey] = opacitiesOver(terrain.treasure)
    expect([floor, ...opacitiesOver({ ...terrain.treasure, z: 0 })]).toEqual([0.5, 0.5])
    expect(storey).toBeLessThan(0.5)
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

  it.each(SEEDS)('make one threshold at each end of the three tunnels (seed %s)', (seed) => {
    const { stairs } = landOf('cavern', seed).terrain
    const edges = distinctHexes(stairs.map(({ low }) => low)).flatMap((at) => edgesOf(at, stairs))
    expect(runsOf(edges.filter(({ stair }) => stair))).toHaveLength(6)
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
