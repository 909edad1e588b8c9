import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ELEMENT_NAMES } from '../../src/content/elements'
import { stroke } from '../../src/sand/brush'
import { sceneOf, worldOf } from '../../src/sand/scene'
import { step } from '../../src/sand/step'
import { isSettled, wakeWorld } from '../../src/sand/sweep'
import { Tray } from '../support/aTray'

// Sides that are no multiple of a region's, and several regions each way.
const [WIDTH, HEIGHT] = [100, 84]

const blobs = (elements, most = 10) =>
  fc.array(
    fc.record({
      element: fc.constantFrom(...elements),
      x: fc.nat(WIDTH - 1),
      y: fc.nat(HEIGHT - 1),
      width: fc.integer({ min: 1, max: 30 }),
      height: fc.integer({ min: 1, max: 14 }),
    }),
    { minLength: 3, maxLength: most, size: 'max' },
  )

function trayOf(list, seed) {
  const tray = new Tray(WIDTH, HEIGHT, seed)
  for (const { element, x, y, width, height } of list) tray.fill(element, x, y, width, height)
  return tray
}

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns })
const bytesOf = ({ cells, heat, charge }) =>
  Buffer.concat([cells, heat, charge].map(({ buffer }) => Buffer.from(buffer)))
const isSame = (a, b) => bytesOf(a).equals(bytesOf(b))
const INERT = ['stone', 'sand', 'wood', 'metal', 'glass', 'water', 'oil']

test('without reactions every element keeps its count', () => {
  holds(25, blobs(INERT), fc.nat(), (list, seed) => {
    const tray = trayOf(list, seed)
    const census = () => INERT.map((element) => tray.count(element))
    const before = census()
    tray.run(150)
    expect(census()).toEqual(before)
  })
})

test('without sources heat stays within its starting bounds, through melting, boiling and freezing', () => {
  const elements = ['stone', 'sand', 'metal', 'glass', 'water', 'ice', 'steam']
  const degrees = fc.array(fc.integer({ min: -200, max: 1150 }), { minLength: 7, maxLength: 7 })
  holds(20, blobs(elements), degrees, (list, temperatures) => {
    const tray = trayOf(list, 1)
    elements.forEach((element, index) => tray.warm(element, temperatures[index]))
    const bounds = () =>
      tray.world.heat.reduce(([low, high], heat) => [Math.min(low, heat), Math.max(high, heat)], [20, 20])
    const [least, most] = bounds()
    for (let look = 0; look < 10; look++) {
      tray.run(look * 3 + 1)
      expect(bounds()[0]).toBeGreaterThanOrEqual(least)
      expect(bounds()[1]).toBeLessThanOrEqual(most)
    }
  })
})

test.each(['water', 'oil', 'sand', 'lava', 'smoke'])(
  'a centred pour of %s spreads evenly, while it flows and after',
  (element) => {
    for (const ticks of [70, 200]) {
      let [left, right] = [0, 0]
      for (let seed = 0; seed < 6; seed++) {
        const tray = new Tray(201, 40, seed)
        tray.run(ticks, () => tray.world.tick < 120 && tray.fill(element, 97, 20, 7, 1))
        for (const { x } of tray.all()) [left, right] = [left + Number(x < 100), right + Number(x > 100)]
      }
      expect(left / (left + right)).toBeCloseTo(0.5, 1)
    }
  },
)

test('a world whose regions sleep is, bit for bit, one whose regions never do', () => {
  const brush = fc.oneof(
    fc.constantFrom({ type: 'eraser' }, { type: 'heat', degrees: 900 }, { type: 'heat', degrees: -200 }),
    fc.constantFrom(...ELEMENT_NAMES).map((element) => ({ type: 'element', element })),
  )
  const point = fc.record({ x: fc.nat(WIDTH - 1), y: fc.nat(HEIGHT - 1) })
  const edits = fc.array(fc.tuple(brush, point, point), { minLength: 3, maxLength: 3 })
  let slept = 0
  holds(30, fc.oneof(blobs(ELEMENT_NAMES), blobs(INERT)), edits, (list, strokes) => {
    const [sleepy, wakeful] = [trayOf(list, 3), trayOf(list, 3)]
    for (const [tool, from, to] of strokes) {
      sleepy.run(100)
      wakeful.run(100, ({ world }) => wakeWorld(world))
      expect(isSame(sleepy.world, wakeful.world)).toBe(true)
      slept += Number(!sleepy.world.regions.matter.isAwake(3, 2, sleepy.world.tick))
      for (const { world } of [sleepy, wakeful]) stroke(world, tool, from, to, 1)
    }
  })
  expect(slept).toBeGreaterThan(15)
})

test('a world of inert things falls asleep, with nothing hanging in the air', () => {
  holds(12, blobs(INERT), (list) => {
    const tray = trayOf(list, 5)
    expect(tray.until(({ world }) => isSettled(world), 6000)).toBeLessThan(6000)
    const loose = tray
      .all()
      .filter(({ element, y }) => ['stone', 'sand', 'water', 'oil'].includes(element) && y < HEIGHT - 1)
    expect(loose.filter(({ x, y }) => !tray.at(x, y + 1).element)).toEqual([])
  })
})

test('a sleeping heap falls when its shelf is taken away', () => {
  const tray = new Tray(64, 96).fill('wood', 0, 47, 64, 1).fill('sand', 0, 0, 64, 47).run(5)
  expect(isSettled(tray.world)).toBe(true)
  expect(
    tray
      .erase(0, 47, 64, 1)
      .run(100)
      .all()
      .filter(({ x, y }) => y < 95 && !tray.at(x, y + 1).element),
  ).toEqual([])
})

test('the same seed gives the same world, also by way of a scene, and another seed does not', () => {
  holds(8, blobs(ELEMENT_NAMES), (list) => {
    const start = (seed) => trayOf([{ element: 'sand', x: 40, y: 0, width: 9, height: 9 }, ...list], seed)
    const resumed = worldOf(sceneOf(start(1).run(20).world))
    for (let tick = 0; tick < 40; tick++) step(resumed)
    expect(isSame(resumed, start(1).run(60).world)).toBe(true)
    expect(isSame(resumed, start(2).run(60).world)).toBe(false)
  })
})
