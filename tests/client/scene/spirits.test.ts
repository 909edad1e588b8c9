import { Ray, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { lookOf } from '../../../src/client/scene/enemies/enemyLooks'
import { quarriesOf } from '../../../src/client/scene/enemies/stature'
import { pickEnemy } from '../../../src/client/scene/input/pickEnemy'
import { LEVEL_HEIGHT } from '../../../src/client/scene/space'
import { outline } from '../../../src/client/ui/spirits/outline'
import { sketchOf } from '../../../src/client/ui/spirits/sketch'
import { ENEMY_KINDS } from '../../../src/content/enemies'
import { hex } from '../../../src/lib/hex'
import { createBattle } from '../../../src/rules/battle/createBattle'

test.each(ENEMY_KINDS)('%s has a sound model that is cheap enough to draw by the dozen', (kind) => {
  const { attributes } = lookOf(kind).model()
  for (const { array } of Object.values(attributes)) expect(array.every(Number.isFinite)).toBe(true)
  expect(attributes.position?.count).toBeLessThan(3 * 3000)
})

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
