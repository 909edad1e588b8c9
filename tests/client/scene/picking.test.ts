import { Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { hintArrow } from '../../../src/client/scene/board/hintArrow'
import { openingView } from '../../../src/client/scene/camera/framing'
import { pixelOf, rayThrough, type Lens } from '../../../src/client/scene/camera/optics'
import { pickEnemy } from '../../../src/client/scene/input/pickEnemy'
import { pickHex, pickMarkedHex, pickObstacle } from '../../../src/client/scene/input/pickHex'
import { picksChest } from '../../../src/client/scene/input/picksChest'
import { picksPond } from '../../../src/client/scene/input/picksPond'
import { planRim } from '../../../src/client/scene/island/planRim'
import { CHEST_GLOW_HEIGHT, chestPlaceOf } from '../../../src/client/scene/keeper/chest'
import { MIDDLE, placeOf } from '../../../src/client/scene/space'
import { hex, hexesWithin, ORIGIN, type Hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { aRun } from '../../support/aRun'

const tiles = hexesWithin(ORIGIN, 4)

/** Comes down at 45° from the +z side, so it is as high as it is far from where it lands. */
const rayOnto = (x: number, z: number) => new Ray(new Vector3(x, 10, z + 10), new Vector3(0, -1, -1).normalize())

test('a ray picks the tile that it lands on, and nothing beyond the coast', () => {
  expect(pickHex(rayOnto(1.7, 0.3), tiles, [])).toEqual(hex(1, 0))
  expect(pickHex(rayOnto(20, 0), tiles, [])).toBeUndefined()
})

test('a tower’s body picks the tower, and the air above it the tile behind', () => {
  const tower = { at: ORIGIN, height: 1.5 }
  expect(pickHex(rayOnto(0.2, -1.4), tiles, [tower])).toEqual(ORIGIN)
  expect(pickHex(rayOnto(0.2, -2.4), tiles, [tower])).toEqual(hex(1, -2))
})

test('a marked hex wins over the tower that hides it, unless the tower is marked too', () => {
  const [tower, behind, ray] = [{ at: ORIGIN, height: 3 }, hex(1, -1), rayOnto(0.3, -1.4)]
  expect(pickMarkedHex(ray, tiles, [tower], [], [])).toEqual(ORIGIN)
  expect(pickMarkedHex(ray, tiles, [tower], [behind], [])).toEqual(behind)
  expect(pickMarkedHex(ray, tiles, [tower], [behind, ORIGIN], [])).toEqual(ORIGIN)
})

test('a hint’s arrow counts as its hex, and the ground beside it does not', () => {
  const arrow = hintArrow(ORIGIN, [], { focus: MIDDLE, yaw: 0, pitch: Math.PI / 4, scale: 32 }, 1)
  expect(pickMarkedHex(rayOnto(0.1, -1.5), tiles, [], [ORIGIN], [arrow])).toEqual(ORIGIN)
  expect(pickMarkedHex(rayOnto(0.9, -1.5), tiles, [], [ORIGIN], [arrow])).toEqual(hex(1, -1))
})

test('of two towers in line the nearer is picked', () => {
  const towers = [ORIGIN, hex(-1, 2)].map((at) => ({ at, height: 4 }))
  expect(pickHex(rayOnto(0, -0.5), tiles, towers)).toEqual(hex(-1, 2))
})

test.each(['perspective', 'orthographic'] as const)(
  'every tile’s centre picks it among tall towers (%s)',
  (projection) => {
    const lens: Lens = { width: 1440, height: 1000, projection }
    const view = openingView({ heart: MIDDLE, facing: 0, reach: 26 }, lens)
    const forest = tiles.map((at) => ({ at, height: 3 }))
    const picked = tiles.map((at) => pickHex(rayThrough(view, lens, pixelOf(view, lens, placeOf(at))), tiles, forest))
    expect(picked).toEqual(tiles)
  },
)

test('River’s ground is picked with the switch on any level, and its water is an obstacle', () => {
  const { map } = aRun({ seed: 'star129', world: 'river' }).run.board
  const rayOntoHex = (at: Hex) => new Ray(new Vector3().copy(placeOf(at, 10)), new Vector3(0, -1, 0))
  for (const level of [undefined, 1, 0, -1]) {
    expect(map.tiles.filter((at) => !pickHex(rayOntoHex(at), map.tiles, [], level))).toEqual([])
  }
  const water = required(map.terrain?.features.find(({ kind }) => kind === 'water')?.hexes.at(-1))
  expect([water, hex(30, 0)].map((at) => pickObstacle(rayOntoHex(at), map))).toEqual([water, undefined])
})

test.each([0, 2, 4])('the treasure is picked all over its sparkle, but not two hexes off (yaw %s)', (yaw) => {
  const lens: Lens = { width: 1280, height: 800, projection: 'perspective' }
  const view = { focus: MIDDLE, yaw, pitch: 0.8, scale: 30 }
  const treasure = hex(2, 1, -1)
  const { x, y } = pixelOf(view, lens, chestPlaceOf(treasure, yaw, CHEST_GLOW_HEIGHT))
  const picksAround = (pixels: number) =>
    [0, 1, 2, 3, 4, 5].map((turn) => {
      const pixel = { x: x + Math.cos(turn) * pixels, y: y + Math.sin(turn) * pixels }
      return picksChest(rayThrough(view, lens, pixel), treasure, yaw)
    })
  // A fingertip is 44 pixels across.
  expect(picksAround(22)).not.toContain(false)
  expect(picksAround(100)).not.toContain(true)
})

test('the enemy most squarely under the pointer is picked', () => {
  const enemies = [0, 1].map((id) => ({ id, centre: { x: id, y: 1, z: 1 }, radius: 0.8 }))
  expect(pickEnemy(rayOnto(0.4, 0), enemies)).toBe(0)
  expect(pickEnemy(rayOnto(0.6, 0), enemies)).toBe(1)
  expect(pickEnemy(rayOnto(1.9, 0), enemies)).toBeUndefined()
})

test('the pond is picked within its stones, and not among the Cavern’s mountains', () => {
  const picked = ({ board: { map } }, beside: number) => {
    const { x, z } = placeOf(planRim(map).pond)
    return picksPond(rayOnto(x + beside, z), map)
  }
  const [meadow, cavern] = [aRun().run, aRun({ mode: 'campaign', world: 'cavern' }).run]
  expect([picked(meadow, 2), picked(meadow, 3), picked(cavern, 0)]).toEqual([true, false, false])
})
