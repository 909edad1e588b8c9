import { Ray, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { reachOf } from '../../../src/client/scene/board/reach'
import { bendsOf, ribbonOf } from '../../../src/client/scene/board/ribbon'
import { revealing } from '../../../src/client/scene/camera/moves'
import { pixelOf, type Lens } from '../../../src/client/scene/camera/optics'
import { altitudeOf } from '../../../src/client/scene/enemies/stature'
import { pickHex, pickMarkedHex, picksKeeper } from '../../../src/client/scene/input/pickHex'
import { dugOf, floorAlong, floorBeneath, isOnCover, isOverhung, lightAt } from '../../../src/client/scene/levels'
import { floorOf, LEVEL_HEIGHT, MIDDLE, placeOf, type Place } from '../../../src/client/scene/space'
import { hex, hexesWithin, ORIGIN, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { createBattle } from '../../../src/rules/battle/createBattle'
import { coverOf, NO_COVER } from '../../../src/rules/map/terrain'
import type { GameMap } from '../../../src/rules/run'

const [deck, tunnel] = [hex(0, 0, 1), hex(2, 0, -1)]
const tiles = [...hexesWithin(ORIGIN, 4), deck, tunnel]
const map: GameMap = {
  tiles,
  entry: hex(-4, 0),
  exit: hex(4, 0),
  checkpoints: [],
  terrain: { stairs: [], tunnels: [], features: [], treasure: tunnel },
}

/** Comes down at 45° from the +z side. */
const rayTo = ({ x, y, z }: Place) => new Ray(new Vector3(x, y + 10, z + 10), new Vector3(0, -1, -1).normalize())
const fromAbove = (at: Hex) => new Ray(new Vector3().copy(placeOf(at, 20)), new Vector3(0, -1, 0))

describe('picking', () => {
  test('takes the uppermost tile, unless the chosen level has one there', () => {
    expect(pickHex(fromAbove(deck), tiles, [])).toEqual(deck)
    expect(pickHex(fromAbove(deck), tiles, [], 0)).toEqual(ORIGIN)
    expect(pickHex(fromAbove(deck), tiles, [], -1)).toEqual(deck)
    expect(pickHex(rayTo(placeOf(tunnel)), tiles, [])?.z).toBe(0)
    expect(pickHex(rayTo(placeOf(tunnel)), tiles, [], -1)).toEqual(tunnel)
  })

  test('takes a deck rather than the tower that it hides, except on that tower’s level', () => {
    const [tower, ray] = [{ at: ORIGIN, height: 2 }, fromAbove(deck)]
    ray.origin.x += 0.3
    expect(pickHex(ray, tiles, [tower])).toEqual(deck)
    expect(pickHex(ray, tiles, [tower], 0)).toEqual(ORIGIN)
  })

  test('takes a tower on a deck by its body, except when the ground is chosen', () => {
    const [tower, ray] = [{ at: deck, height: 2 }, rayTo(placeOf(deck, 1.5))]
    expect(pickHex(ray, tiles, [tower])).toEqual(deck)
    expect(pickHex(ray, tiles, [tower], 0)?.z).toBe(0)
  })

  test('lets no mark on another level win over the chosen one', () => {
    expect(pickMarkedHex(fromAbove(deck), tiles, [], [deck], [], 0)).toEqual(ORIGIN)
  })

  test('takes the keeper by its body, but not through a tower, nor at the middle of any tile', () => {
    const at = hex(0, 2)
    const ray = rayTo(placeOf(at, 0.85))
    expect(picksKeeper(ray, at, tiles, [])).toBe(true)
    expect(picksKeeper(ray, at, tiles, [{ at: hex(-1, 4), height: 5 }])).toBe(false)
    expect(tiles.filter((tile) => picksKeeper(rayTo(placeOf(tile)), at, tiles, []))).toEqual([])
  })
})

describe('heights', () => {
  const way = [hex(-1, 0), deck, hex(1, 0), tunnel]

  test('follow a path up and down without a jump, and stay put beyond its ends', () => {
    expect(way.map((_, step) => floorAlong(way, step))).toEqual(way.map(({ z }) => floorOf(z)))
    expect([floorAlong(way, -0.1), floorAlong(way, 3.5)]).toEqual([0, floorOf(-1)])
    for (let progress = 0; progress < 3; progress += 0.01) {
      expect(Math.abs(floorAlong(way, progress + 0.01) - floorAlong(way, progress))).toBeLessThan(0.06)
    }
  })

  test('of the ribbon reach the deck and the tunnel’s floor', () => {
    const ribbon = ribbonOf(bendsOf(way), 0.5)
    ribbon.computeBoundingBox()
    expect(ribbon.boundingBox?.max.y).toBeCloseTo(floorOf(1), 0)
    expect(ribbon.boundingBox?.min.y).toBeCloseTo(floorOf(-1), 0)
  })

  test('put a shadow on the first floor beneath', () => {
    expect(floorBeneath(map, placeOf(deck, 2))).toBe(floorOf(1))
    expect(floorBeneath(map, placeOf(ORIGIN, 1))).toBe(0)
    expect(floorBeneath(map, placeOf(hex(2, 0, 1)))).toBe(0)
    expect(floorBeneath(map, placeOf(tunnel, 1))).toBe(floorOf(-1))
  })

  test('make only the underground darker', () => {
    expect([lightAt(floorOf(1)), lightAt(0)]).toEqual([1, 1])
    expect(lightAt(floorOf(-1))).toBeLessThan(0.8)
  })

  test('keep a walker on a deck, and a bat above it', () => {
    const { waiting } = createBattle({
      network: { towers: [], ore: [], links: [], dragged: [] },
      enemies: (['NORMAL', 'BAT'] as const).map((kind) => ({ kind, path: [deck] })),
      health: 1,
      random: () => 0,
    })
    const [walker, bat] = [required(waiting[0]), required(waiting[1])]
    expect(altitudeOf(walker, coverOf(map))).toBe(floorOf(1))
    expect(altitudeOf(bat, coverOf(map))).toBeGreaterThan(floorOf(1) + 1.5)
    expect(altitudeOf(bat, NO_COVER)).toBe(LEVEL_HEIGHT)
  })

  test('count when the camera reveals a hex', () => {
    const lens: Lens = { width: 1000, height: 1000, projection: 'perspective' }
    const far = placeOf(hex(10, -20, 1))
    const view = revealing({ focus: MIDDLE, yaw: 0, pitch: 1, scale: 30 }, lens, far)
    expect(pixelOf(view, lens, far).y).toBeCloseTo(220)
  })
})

describe('a range bars', () => {
  test('the tunnel from a tower on the ground, unless it reaches underground or is too far', () => {
    const at = hex(1, 0)
    expect(reachOf(map, { at, radius: 2 }).sheltered).toEqual([tunnel])
    expect(reachOf(map, { at, radius: 2 }).reached).toContainEqual(deck)
    expect(reachOf(map, { at, radius: 2, underground: true }).sheltered).toEqual([])
    expect(reachOf(map, { at: hex(-1, 0), radius: 2 }).sheltered).toEqual([])
  })

  test('the ground under a deck from a tower on it, and the deck from a tower under it', () => {
    expect(reachOf(map, { at: deck, radius: 1 }).sheltered).toEqual([ORIGIN])
    expect(reachOf(map, { at: deck, radius: 1 }).reached).toHaveLength(7)
    expect(reachOf(map, { at: ORIGIN, radius: 1 }).sheltered).toEqual([deck])
  })
})

test('a range outline stays on the ground under a deck', () => {
  const { outline } = reachOf(map, { at: hex(-2, 0), radius: 2 })
  expect(outline.filter(([from]) => from.y >= floorOf(1))).toEqual([])
})

test('a range outline that climbs a cliff is unbroken', () => {
  const terrain = { ...required(map.terrain), features: [{ kind: 'cliffs' as const, hexes: [deck] }] }
  const { outline } = reachOf({ ...map, terrain }, { at: hex(-2, 0), radius: 2 })
  expect(new Set(outline.map(([from]) => from.y)).size).toBe(2)
  for (const [, end] of outline)
    expect(outline.filter(([start]) => new Vector3().copy(start).distanceTo(end) < 1e-6)).toHaveLength(1)
})

test('a mark lies on cover on a deck and over a tunnel, but not under either or in the open', () => {
  const places = [deck, hex(2, 0), ORIGIN, tunnel, hex(1, 0)].map((at) => placeOf(at))
  expect(places.map((at) => isOnCover(dugOf(map), at, at.y))).toEqual([true, true, false, false, false])
})

test('a deck may hide a tower under it or beside it, but not one on it or further off', () => {
  const hexes = [ORIGIN, hex(-1, 0), deck, hex(-2, 0)]
  expect(hexes.map((at) => isOverhung(coverOf(map), at))).toEqual([true, true, false, false])
})
