import { Euler, Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { bearingOf } from '../../../src/client/scene/enemies/bearing'
import { lookOf } from '../../../src/client/scene/enemies/enemyLooks'
import { quarriesOf, sizeOf } from '../../../src/client/scene/enemies/stature'
import { pickEnemy } from '../../../src/client/scene/input/pickEnemy'
import { HEX_WIDTH, LEVEL_HEIGHT, MIDDLE } from '../../../src/client/scene/space'
import { outline } from '../../../src/client/ui/spirits/outline'
import { sketchOf } from '../../../src/client/ui/spirits/sketch'
import { ENEMY_KINDS } from '../../../src/content/enemies'
import { hex } from '../../../src/lib/hex'
import { required } from '../../../src/lib/required'
import { createBattle } from '../../../src/rules/battle/createBattle'
import { aField } from '../../support/aField'

test.each(ENEMY_KINDS)('%s has a sound model that is cheap enough to draw by the dozen', (kind) => {
  const { attributes } = lookOf(kind).model()
  for (const { array } of Object.values(attributes)) expect(array.every(Number.isFinite)).toBe(true)
  expect(attributes.position?.count).toBeLessThan(3 * 3000)
})

test.each(ENEMY_KINDS)('%s moves some part of itself as it goes', (kind) => {
  const { model, gait } = lookOf(kind)
  const swings = [0, 0.2, 0.4, 0.6, 0.8, 1].map((walked) => gait(walked).swung ?? 0)
  const reach = model()
    .getAttribute('swing')
    .array.reduce((most, value) => Math.max(most, Math.abs(value)), 0)
  expect(reach * (Math.max(...swings) - Math.min(...swings))).toBeGreaterThan(0.1)
})

test('a common spirit is at most a hex and a half long, and a boss is taller than any of them', () => {
  const looks = ENEMY_KINDS.map(lookOf)
  const [common, bosses] = [looks.filter(({ boss }) => !boss), looks.filter(({ boss }) => boss)]
  const lengths = common.map(({ model, size }) => {
    const shape = model()
    shape.computeBoundingBox()
    return required(shape.boundingBox ?? undefined).getSize(new Vector3()).z * size
  })
  expect(Math.max(...lengths)).toBeLessThan(HEX_WIDTH * 1.5)
  const heights = (group: typeof looks) => group.map(({ height, size }) => height * size)
  expect(Math.min(...heights(bosses))).toBeGreaterThan(Math.max(...heights(common)))
})

test('a spirit shrinks with its health, to 0.6 of its size', () => {
  const enemy = aField().enemy('OWL', 0, 0, { health: 100 }).fight().enemy()
  const shareAt = (health: number) => sizeOf({ ...enemy, health }) / sizeOf(enemy)
  expect(shareAt(50)).toBeCloseTo(0.8)
  expect(shareAt(0)).toBeCloseTo(0.6)
})

test.each([0, 1, 2.5, 4])(
  'a spirit that heads at %s is seen from the same height, however the camera stands',
  (heading) => {
    const look = lookOf('TOUGH')
    for (const view of [
      { yaw: 0, pitch: 0.94 },
      { yaw: 2, pitch: 1.5 },
    ]) {
      const { yaw, pitch, roll } = bearingOf(look, MIDDLE, heading, {}, 1, view)
      const up = new Vector3(0, 1, 0).applyEuler(new Euler(-pitch, yaw, roll, 'YXZ'))
      const toEye = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - view.pitch, view.yaw)
      expect(Math.asin(up.dot(toEye))).toBeCloseTo(look.elevation)
    }
  },
)

test('no two spirits have the same shape', () => {
  const shapes = ENEMY_KINDS.map((kind) =>
    sketchOf(kind)
      .map(({ path }) => path)
      .join(),
  )
  expect(new Set(shapes).size).toBe(ENEMY_KINDS.length)
  expect(shapes.join()).not.toMatch(/NaN|undefined/)
})

test('an outline leaves out the points within it', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: 4, y: 0 },
    { x: 0, y: 4 },
  ]
  expect(outline(points)).toBe('M0 0L4 0L0 4z')
})

test('a flyer is picked where it flies, and not by its shadow', () => {
  const battle = createBattle({
    network: { towers: [], ore: [], links: [], dragged: [] },
    enemies: [{ kind: 'BAT', path: [hex(0, 0, 1)] }],
    health: 1,
    random: () => 0,
  })
  const quarries = quarriesOf({ battle: { ...battle, enemies: battle.waiting }, between: 0, onEvent: () => () => {} })
  const levelRay = (y: number) => new Ray(new Vector3(0, y, 10), new Vector3(0, 0, -1))
  expect(pickEnemy(levelRay(LEVEL_HEIGHT + 0.7), quarries)).toBe(0)
  expect(pickEnemy(levelRay(0.7), quarries)).toBeUndefined()
})
