import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { isletRun } from '../../../src/client/features/tutorial/islet'
import { aimCamera } from '../../../src/client/scene/camera/aimCamera'
import { strayOf } from '../../../src/client/scene/board/strayOf'
import { ARRIVAL, ASCENT } from '../../../src/client/scene/camera/flights'
import { CameraRig } from '../../../src/client/scene/camera/CameraRig'
import { fightScale, openingView, showcaseView, wholeView } from '../../../src/client/scene/camera/framing'
import { hides } from '../../../src/client/scene/camera/hides'
import { changedAbout, dragged, edgeTowards, revealing, tethered } from '../../../src/client/scene/camera/moves'
import { groundHit, eyeOf, pixelOf, rayThrough, type Lens, type View } from '../../../src/client/scene/camera/optics'
import { siteOf } from '../../../src/client/scene/camera/site'
import { pickHex } from '../../../src/client/scene/input/pickHex'
import { placeOf } from '../../../src/client/scene/space'
import { KEEPER, WORLDS } from '../../../src/content/worlds'
import { centreOf, hex } from '../../../src/lib/hex'
import type { Enemy } from '../../../src/rules/battle/battle'
import { inWorld } from '../../../src/rules/map/terrain'
import { aRun } from '../../support/aRun'

const ground = (x: number, z: number) => ({ x, y: 0, z })
const near = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 3)]))

// At a pitch of 30° the ground is foreshortened by exactly a half.
const view: View = { focus: ground(0, 0), yaw: 0, pitch: Math.PI / 6, scale: 20 }
const flat: Lens = { width: 800, height: 600, projection: 'orthographic' }
const deep: Lens = { ...flat, projection: 'perspective' }
const site = { heart: ground(2, 3), facing: 0, reach: 26 }
const SCREENS = {
  smallPhone: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
  desktop: { width: 1280, height: 720 },
}

describe('optics', () => {
  test('without perspective, depth on the ground is foreshortened by the sine of the pitch', () => {
    expect(pixelOf(view, flat, ground(5, 4))).toEqual(near({ x: 400 + 5 * 20, y: 300 + 4 * 20 * 0.5 }))
  })

  test('a quarter turn brings +x to the front', () => {
    expect(pixelOf({ ...view, yaw: Math.PI / 2 }, flat, ground(4, 0))).toEqual(near({ x: 400, y: 340 }))
  })

  test('in perspective the top of the picture is 22.5° above its middle', () => {
    const { direction } = rayThrough(view, deep, { x: 400, y: 0 })
    expect((Math.asin(direction.y) * 180) / Math.PI).toBeCloseTo(-30 + 22.5)
  })

  test('a ray above the horizon meets no ground', () => {
    expect(groundHit(rayThrough({ ...view, pitch: 0.2 }, deep, { x: 400, y: 0 }))).toBeUndefined()
  })

  test.each([
    [deep, new PerspectiveCamera()],
    [flat, new OrthographicCamera()],
  ])('what is drawn, located and picked agree (%#)', (lens, camera) => {
    const askew = { ...view, focus: ground(3, -2), yaw: 1 }
    aimCamera(camera, askew, lens)
    camera.updateMatrixWorld()
    const drawn = new Vector3(7, 0, 1).project(camera)
    const pixel = pixelOf(askew, lens, ground(7, 1))
    expect(pixel).toEqual(near({ x: 400 + drawn.x * 400, y: 300 - drawn.y * 300 }))
    expect(groundHit(rayThrough(askew, lens, pixel))).toMatchObject(near({ x: 7, z: 1 }))
  })
})

describe('moves', () => {
  test('the ground follows a drag', () => {
    expect(dragged(view, flat, { x: 400, y: 300 }, { x: 500, y: 340 }).focus).toEqual(near(ground(-5, -4)))
  })

  test('zooming keeps the ground under the pointer', () => {
    // x = 10 is 200 px from the middle, which at twice the scale is 5 units.
    expect(changedAbout(view, flat, { x: 600, y: 300 }, { scale: 40 }).focus).toEqual(near(ground(5, 0)))
  })

  test('revealing pans only as far as it must', () => {
    expect(revealing(view, flat, ground(5, 0))).toBe(view)
    // Well in view ends at 78% of 800 px, which is 11.2 units from the middle.
    expect(revealing(view, flat, ground(20, 0)).focus).toEqual(near(ground(8.8, 0)))
  })

  test('a place behind the eye can be revealed too, and comes to rest above the dock', () => {
    const { y } = pixelOf(revealing(view, deep, ground(0, 60)), deep, ground(0, 60))
    expect(y).toBeCloseTo(600 * 0.63)
  })

  test('a place can be revealed above a sheet', () => {
    expect(pixelOf(revealing(view, deep, ground(0, 0), 200), deep, ground(0, 0)).y).toBeCloseTo(200)
  })

  test('only what is out of sight is pointed to, from the same side of the picture', () => {
    expect(edgeTowards(flat, { x: 600, y: 150 }, () => true)).toBeUndefined()
    const edge = edgeTowards(flat, { x: 400, y: -900 }, () => true)
    expect(edge?.x).toBe(400)
    expect(edge?.y).toBeGreaterThan(0)
    expect(edge?.y).toBeLessThan(30)
  })

  test('the leading enemy is pointed to only while none is in sight', () => {
    const enemy = (q: number, progress: number) => ({ ...centreOf(hex(q, 0)), progress }) as Enemy
    const unseen = [enemy(-14, 2), enemy(14, 9), enemy(-15, 1)]
    expect(strayOf(unseen, view, flat)).toEqual(placeOf(hex(14, 0)))
    expect(strayOf([...unseen, enemy(0, 5)], view, flat)).toBeUndefined()
  })

  test('a sign that points down stands just above the dock', () => {
    for (const behindOrBeyond of [500, 2000]) {
      const edge = edgeTowards(flat, { x: 400, y: behindOrBeyond }, ({ y }) => y < 400)
      expect(edge?.y).toBeLessThan(400)
      expect(edge?.y).toBeGreaterThan(350)
    }
  })

  test('a lantern hides what is behind it, and nothing before it or beside it', () => {
    const lantern = { at: { x: 0, y: 2, z: 0 }, radius: 1 }
    const places = [ground(0, -2), ground(3, -2), { x: 0, y: 4, z: 2 }]
    expect(places.map((at) => hides(lantern, at, { x: 0, y: 22, z: 20 }))).toEqual([true, false, false])
  })

  test('the focus cannot leave the island', () => {
    expect(tethered({ ...view, focus: ground(30, 40) }, 25).focus).toEqual(near(ground(15, 20)))
  })
})

describe('framing', () => {
  test.each([
    [390, 844],
    [844, 390],
  ])('at %i × %i a hex three rows beyond the vein is wide enough for a finger', (width, height) => {
    const lens = { ...deep, width, height }
    const across = (x: number) => pixelOf(openingView(site, lens), lens, ground(x, 3 - 4.5)).x
    expect(across(2 + Math.sqrt(3)) - across(2)).toBeGreaterThanOrEqual(44)
  })

  test('a desktop opens with the torii ahead, below the top bar, and the vein in the lower middle', () => {
    const { board } = aRun().run
    const lens = { ...deep, width: 1280, height: 800 }
    const opening = openingView(siteOf(board), lens)
    const torii = pixelOf(opening, lens, placeOf(board.map.entry))
    expect(Math.abs(torii.x - 640)).toBeLessThan(100)
    expect(torii.y).toBeGreaterThan(100)
    expect(pixelOf(opening, lens, siteOf(board).heart)).toEqual({ x: expect.closeTo(640), y: expect.closeTo(450, -2) })
  })

  test.each(WORLDS)('%s opens with the keeper whole and the vein in sight, above the dock', (world) => {
    for (const seed of ['star129', 'a', 'b', 'c', 'd', 'e']) {
      const { board } = aRun({ seed, ...inWorld(world) }).run
      const vein = board.ore.filter((ore) => ore.vein === 'centre').map(({ at }) => at)
      for (const size of Object.values(SCREENS)) {
        const lens = { ...deep, ...size }
        for (const at of [KEEPER.start, ...vein]) {
          const { x, y } = pixelOf(openingView(siteOf(board), lens), lens, placeOf(at))
          expect(Math.min(x, lens.width - x), `${seed} at ${lens.width}`).toBeGreaterThan(30)
          // On its side a phone has a rail in place of the dock.
          expect(y).toBeLessThan(lens.height * (size === SCREENS.sideways ? 0.9 : 0.75))
          const ray = rayThrough(openingView(siteOf(board), lens), lens, { x, y })
          expect(pickHex(ray, board.map.tiles, []), `${seed} at ${lens.width}`).toEqual(at)
        }
      }
    }
  })

  test.each([SCREENS.smallPhone, SCREENS.phone, SCREENS.desktop])(
    'River opens with its water beyond the vein (%o)',
    (size) => {
      const { board } = aRun({ seed: 'star129', world: 'river' }).run
      const lens = { ...deep, ...size }
      const water = board.map.terrain?.features.find(({ kind }) => kind === 'water')?.hexes ?? []
      const pixels = water.map((at) => pixelOf(openingView(siteOf(board), lens), lens, placeOf(at)))
      expect(
        pixels.filter(({ x, y }) => x > 0 && x < size.width && y > 70 && y < size.height / 2).length,
      ).toBeGreaterThan(8)
    },
  )

  test.each(['star129', 'a', 'b', 'c'])('on a phone the pavilion’s roof leaves the vein in sight (seed %s)', (seed) => {
    const { board } = aRun({ seed, world: 'river' }).run
    const lens = { ...deep, ...SCREENS.phone }
    const eye = eyeOf(openingView(siteOf(board), lens), lens)
    const roof = { at: { ...placeOf(board.map.terrain?.treasure ?? hex(0, 0)), y: 5 }, radius: 3.75 }
    expect(hides(roof, siteOf(board).heart, eye)).toBe(false)
  })

  test.each(['star129', 'a', 'b', 'c'])('nor does that roof fill the foreground under a base (seed %s)', (seed) => {
    const { board } = aRun({ seed, world: 'river' }).barren().source(0, 0).tower('TA', 1, 0).run
    const lens = { ...deep, ...SCREENS.phone }
    const { x, y } = pixelOf(openingView(siteOf(board), lens), lens, siteOf(board).roof.at)
    expect(x > 0 && x < lens.width && y > lens.height / 2 && y < lens.height).toBe(false)
  })

  test('a low window keeps the vein in its middle, clear of the tray', () => {
    const lens = { ...deep, width: 1000, height: 640 }
    expect(pixelOf(openingView(site, lens), lens, site.heart)).toEqual(near({ x: 500, y: 320 }))
  })

  test('the camera opens amid the powered gems, and not on a dark one', () => {
    const base = aRun().barren().tower('NI', -6, 0).source(5, 3).tower('TA', 6, 3).tower('TE', 7, 3).tower('TO', 8, 3)
    expect(siteOf(base.run.board).heart).toEqual(placeOf(hex(7, 3)))
  })

  test.each([0, 2])('behind the menu the battle stays to the right of the buttons (yaw %i)', (yaw) => {
    const { x, y } = pixelOf(showcaseView(deep, yaw), deep, ground(0, 0))
    expect(x / 800).toBeCloseTo(0.65, 1)
    expect(y / 600).toBeCloseTo(0.4, 1)
  })

  test('the whole view fits the island and its rim to the narrower side', () => {
    expect(wholeView(site, { ...flat, width: 540, height: 900 }, 0).scale).toBeCloseTo(540 / (2 * (26 + 4)), 1)
  })
})

describe('the rig', () => {
  const aRig = () => new CameraRig(site, deep, () => {})

  test('a turn is eased, and ends on a sixth of a circle', () => {
    const rig = aRig()
    rig.turn(1)
    rig.ease(0.02)
    expect(rig.view.yaw).toBeGreaterThan(0)
    expect(rig.view.yaw).toBeLessThan(0.5)
    rig.ease(2)
    expect(rig.view.yaw).toBeCloseTo(Math.PI / 3)
  })

  test('a reset goes back to the vein without unwinding whole turns', () => {
    const rig = aRig()
    rig.orbit(7, 0)
    rig.drag({ x: 0, y: 300 }, { x: 200, y: 300 })
    rig.reset()
    rig.ease(2)
    expect(rig.view).toMatchObject({ ...openingView(site, deep), yaw: 2 * Math.PI })
  })

  test('turning a phone keeps the same place in the middle, at the same scale', () => {
    const rig = new CameraRig(site, { ...deep, width: 390, height: 844 }, () => {})
    rig.drag({ x: 100, y: 400 }, { x: 250, y: 500 })
    const { focus, scale } = rig.view
    rig.refit(site, { ...deep, width: 844, height: 390 })
    rig.ease(2)
    expect(rig.pixelOf(focus)).toEqual(near({ x: 422, y: 195 }))
    expect(rig.view.scale).toBe(scale)
  })

  test('with reduced motion a move ends in its first frame', () => {
    const rig = aRig()
    rig.turn(1)
    rig.ease(Infinity)
    expect(rig.view.yaw).toBe(Math.PI / 3)
  })

  test('an arrival starts with both gates in sight on a phone, and a touch ends it at the opening view', () => {
    const { board } = aRun().run
    const phone = { ...deep, width: 390, height: 844 }
    const rig = new CameraRig(siteOf(board), phone, () => {})
    rig.fly(ARRIVAL)
    for (const gate of [board.map.entry, board.map.exit]) {
      const { x, y } = rig.pixelOf(placeOf(gate))
      expect(Math.min(x, 390 - x, y, 844 - y)).toBeGreaterThan(0)
    }
    expect([rig.land(), rig.land()]).toEqual([true, false])
    expect(rig.view).toEqual(openingView(siteOf(board), phone))
  })

  test('an ascent looks up from the board, and then gives the player’s view back', () => {
    const rig = aRig()
    const before = rig.view
    rig.fly(ASCENT)
    rig.flyOn(ASCENT.seconds / 2)
    rig.ease(2)
    expect(rig.view.pitch).toBeLessThan(before.pitch / 2)
    rig.flyOn(ASCENT.seconds)
    expect([rig.view, rig.flying]).toEqual([before, false])
  })

  test('zoom and tilt stop at their limits', () => {
    const rig = aRig()
    rig.zoom(1000)
    rig.tilt(-100)
    rig.ease(2)
    expect(rig.view).toMatchObject(near({ scale: 140, pitch: Math.PI / 6 }))
  })
})

describe('for a wave', () => {
  const phone: Lens = { width: 396, height: 844, projection: 'perspective' }
  const hexPixels = ({ goal }: CameraRig) => goal.scale * Math.sqrt(3)
  const drawBack = (rig: CameraRig) => rig.drawBack(fightScale(rig.lens.width))
  const aRig = (lens = phone) => new CameraRig(site, lens, () => undefined)

  test('an upright phone draws back to eleven hexes across, and comes close again where the player has panned', () => {
    const rig = aRig()
    drawBack(rig)
    expect(hexPixels(rig)).toBeCloseTo(36)
    rig.ease(Infinity)
    rig.drag({ x: 200, y: 400 }, { x: 100, y: 400 })
    const { focus } = rig.goal
    rig.comeClose()
    expect(hexPixels(rig)).toBeCloseTo(54)
    expect(rig.goal.focus).toEqual(focus)
  })

  test("the player's own zoom stands, then and in later waves", () => {
    const rig = aRig()
    drawBack(rig)
    rig.zoom(2)
    rig.comeClose()
    drawBack(rig)
    expect(hexPixels(rig)).toBeCloseTo(72)
  })

  test('a pan or a turn while the camera is on its way stops neither the going nor the coming back', () => {
    const rig = aRig()
    const interrupt = () => {
      rig.ease(0.05)
      rig.drag({ x: 200, y: 400 }, { x: 190, y: 400 })
      rig.orbit(0.1, 0)
    }
    drawBack(rig)
    interrupt()
    expect(hexPixels(rig)).toBeCloseTo(36)
    rig.comeClose()
    interrupt()
    expect(hexPixels(rig)).toBeCloseTo(54)
  })

  test('the opening view takes back a zoom, and a look at the whole island ends with the wave', () => {
    const rig = aRig()
    drawBack(rig)
    rig.pinch({ x: 200, y: 400 }, 2, 0)
    rig.reset()
    rig.comeClose()
    drawBack(rig)
    expect(hexPixels(rig)).toBeCloseTo(36)
    rig.overview()
    rig.comeClose()
    expect(hexPixels(rig)).toBeCloseTo(54)
  })

  test("coming close does not cut short a victory's flight", () => {
    const rig = aRig()
    drawBack(rig)
    rig.fly(ASCENT)
    rig.comeClose()
    expect(rig.flying).toBe(true)
  })

  test('a wide picture, or one already far off, stays as it is', () => {
    const [desktop, far] = [aRig(deep), aRig()]
    far.overview()
    for (const rig of [desktop, far]) {
      const { goal } = rig
      drawBack(rig)
      expect(rig.goal).toBe(goal)
      rig.comeClose()
      expect(rig.goal).toBe(goal)
    }
  })
})

test("a desktop shows the tutorial's gate and shrine between the top bar and the dock", () => {
  const { board } = isletRun()
  const lens: Lens = { width: 1440, height: 1000, projection: 'perspective' }
  const opening = openingView(siteOf(board), lens)
  for (const at of [board.map.entry, board.map.exit]) {
    const { y } = pixelOf(opening, lens, placeOf(at))
    expect(y).toBeGreaterThan(150)
    expect(y).toBeLessThan(750)
  }
})
