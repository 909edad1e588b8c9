import { describe, expect, test } from 'vitest'
import { ELEMENT_IDS, ELEMENTS } from '../../src/content/elements'
import { frameOf } from '../../src/sand/frame'
import { aTray, Tray } from '../support/aTray'

const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length
const spreadOf = (values) => Math.max(...values) - Math.min(...values)

test.each([
  ['stone', 1, '#808080', 2500],
  ['sand', 2, '#C2B280', 1600],
  ['wood', 3, '#8B4513', 600],
  ['metal', 4, '#A9A9A9', 7800],
  ['water', 6, '#4169E1', 1000],
  ['oil', 7, '#4A4A2A', 800],
  ['lava', 8, '#FF4500', 2500],
  ['steam', 10, '#E0E0E0', 0.6],
  ['smoke', 11, '#2F2F2F', 1.1],
  ['fire', 12, '#FF6600'],
  ['spark', 13, '#FFFF00'],
  ['electricity', 14, '#00FFFF'],
  ['clone', 16, '#00FF00'],
  ['void', 17, '#000000'],
  ['ice', 5],
])('%s is the byte %i in a frame', (element, id, colour = undefined, density = undefined) => {
  expect(frameOf(new Tray(1, 1).fill(element, 0, 0).world).pixels[0]).toBe(id)
  if (colour) expect(ELEMENTS[element].colour).toBe(colour)
  if (density) expect(ELEMENTS[element].density).toBe(density)
})

test('no two elements share an id, and none takes air’s or the edge’s', () => {
  const ids = Object.values(ELEMENT_IDS)
  expect(new Set([0, 255, ...ids]).size).toBe(ids.length + 2)
})

describe('solids', () => {
  test('stone falls straight, and stands in a column once it is held up', () => {
    expect(aTray(['.#.', '.#.', '.#.', '...', '...']).run(20).picture()).toEqual(['...', '...', '.#.', '.#.', '.#.'])
  })

  test('sand heaps up no steeper than a cell a column', () => {
    const heights = new Tray(41, 120).fill('sand', 20, 0, 1, 100).run(400).columns()
    // A hundred grains at that slope make a heap ten high, or nine and a ragged one.
    expect(Math.max(...heights)).toBeGreaterThanOrEqual(9)
    heights.slice(1).forEach((height, x) => expect(Math.abs(height - heights[x])).toBeLessThanOrEqual(1))
  })

  test.each(['W', 'M', 'G', 'C', 'V'])('%s stays in the air', (sign) => {
    expect(aTray([sign, '.', '.']).run(20).picture()).toEqual([sign, '.', '.'])
  })

  test.each([':', '~', 's'])('%s does not leak through a diagonal wall', (sign) => {
    const rows = [`G${sign}${sign}`, `.G${sign}`, '..G']
    const tray = aTray(sign === 's' ? rows.toReversed() : rows)
    const before = tray.picture()
    expect(tray.run(10).picture()).toEqual(before)
  })
})

describe('liquids', () => {
  test.each([
    ['water', 300, 1500],
    ['oil', 120, 1500],
  ])('a wall of %s levels out across %i cells', (element, width, ticks) => {
    const heights = new Tray(width, 45)
      .fill(element, 0, 5, width / 5, 40)
      .run(ticks)
      .columns()
    expect(mean(heights)).toBe(8)
    expect(spreadOf(heights)).toBeLessThanOrEqual(2)
  })

  test('water that has long been still runs out when its wall goes', () => {
    const tray = new Tray(60, 14)
      .fill('glass', 12, 0, 1, 14)
      .fill('water', 0, 0, 12, 10)
      .fill('water', 0, 10, 5, 1)
      .run(900)
    expect(spreadOf(tray.erase(12, 0, 1, 14).run(900).columns())).toBeLessThanOrEqual(1)
  })

  test('lava creeps where water runs', () => {
    const reach = (element) =>
      Math.max(
        ...new Tray(80, 10)
          .fill(element, 0, 0, 4, 10)
          .run(20)
          .all()
          .map(({ x }) => x),
      )
    expect(reach('lava')).toBeGreaterThan(5)
    expect(reach('lava')).toBeLessThan(reach('water') / 3)
  })
})

describe('density', () => {
  test.each([
    ['#', '~'],
    ['#', 'o'],
    [':', '~'],
    [':', 'o'],
    ['~', 'o'],
    ['~', 'I'],
    ['I', 'o'],
    ['L', ':'],
    ['m', 'L'],
    ['~', 's'],
    ['o', 'k'],
    ['k', 's'],
  ])('%s ends up under %s', (heavy, light) => {
    expect(aTray([heavy, light]).until((tray) => tray.picture().join('') === light + heavy, 100)).toBeLessThan(100)
    expect(aTray([light, heavy]).run(3).picture()).toEqual([light, heavy])
  })

  test('a lump of ice rises from the bottom of a pool', () => {
    const tray = new Tray(30, 40).fill('ice', 11, 34, 8, 6).fill('water', 0, 20, 30, 20).warm('water', 4).run(240)
    expect(tray.count('ice')).toBeGreaterThan(20)
    expect(tray.all('ice').filter(({ x, y }) => tray.at(x, y - 1).element === 'water')).toEqual([])
  })

  test('stone lies on lava, which is just as dense', () => {
    expect(aTray(['#', 'L']).run(60).picture()).toEqual(['#', 'L'])
  })

  test('stirred oil and water part into two level layers', () => {
    const tray = aTray(['~~~~~o~~', '~o~~oo~~', 'oo~ooo~o', 'oo~ooo~o']).run(300)
    expect(tray.picture()).toEqual(['oooooooo', 'oooooooo', '~~~~~~~~', '~~~~~~~~'])
  })
})

describe('gases and energy', () => {
  test.each(['steam', 'smoke', 'fire'])('%s rises', (element) => {
    const tray = new Tray(40, 60).fill(element, 15, 55, 10, 5).run(40)
    expect(mean(tray.all(element).map(({ y }) => y))).toBeLessThan(50)
  })

  test('smoke thins out as it goes', () => {
    expect(
      spreadOf(
        new Tray(60, 100)
          .fill('smoke', 28, 90, 4, 10)
          .run(120)
          .all()
          .map(({ x }) => x),
      ),
    ).toBeGreaterThan(12)
  })

  test.each([
    ['smoke', 300],
    ['fire', 120],
    ['spark', 30],
  ])('%s lasts about %i ticks', (element, ticks) => {
    const tray = new Tray(30, 30).fill(element, 10, 10, 10, 10)
    expect(tray.run(ticks * 0.7).count(element)).toBe(100)
    expect(tray.run(ticks * 0.3).count(element)).toBeGreaterThan(25)
    expect(tray.count(element)).toBeLessThan(75)
    expect(tray.run(ticks * 0.5).count(element)).toBe(0)
  })

  test('fire outlasts that beside fuel', () => {
    const tray = aTray(['WWW', 'WWW', 'WFW', 'WWW'])
    expect(tray.run(200).count('fire')).toBeGreaterThan(0)
  })

  test('fire cools from 800 °C to 400 °C as it burns down', () => {
    const tray = new Tray(20, 80).fill('fire', 10, 79)
    const temperatures = []
    tray.run(150, () => temperatures.push(...tray.all('fire').map(({ temperature }) => temperature)))
    expect(Math.max(...temperatures)).toBeLessThanOrEqual(800)
    expect(Math.max(...temperatures)).toBeGreaterThan(700)
    // The air takes a few degrees before each reading.
    expect(Math.min(...temperatures)).toBeGreaterThan(395)
    expect(Math.min(...temperatures)).toBeLessThan(420)
  })

  test('new lava is between 1000 °C and 1200 °C, and a spark is at 1000 °C', () => {
    const lava = new Tray(20, 20)
      .fill('lava', 0, 0, 20, 20)
      .all()
      .map(({ temperature }) => temperature)
    expect(Math.min(...lava)).toBeGreaterThanOrEqual(1000)
    expect(Math.max(...lava)).toBeLessThanOrEqual(1200)
    expect(spreadOf(lava)).toBeGreaterThan(180)
    expect(aTray(['*']).at(0, 0).temperature).toBe(1000)
  })

  test('sparks fly every way, faster than a cell a tick', () => {
    const sparks = new Tray(101, 101).fill('spark', 46, 46, 9, 9).run(20).all()
    expect(mean(sparks.map(({ x, y }) => Math.hypot(x - 50, y - 50)))).toBeGreaterThan(20)
    expect(new Set(sparks.map(({ x, y }) => `${x < 50} ${y < 50}`)).size).toBe(4)
  })
})

describe('Clone and Void', () => {
  test('a Clone makes nothing until something touches it', () => {
    expect(aTray(['...', '.C.', '...']).run(100).all()).toHaveLength(1)
  })

  test.each(['sand', 'water', 'oil', 'lava', 'smoke', 'fire', 'spark', 'wood'])(
    'a Clone copies the %s that touches it',
    (element) => {
      const tray = new Tray(9, 30)
        .fill('clone', 3, 10, 3, 1)
        .fill('clone', 3, 8, 1, 2)
        .fill('clone', 5, 8, 1, 2)
        .fill('clone', 4, 8)
        .fill(element, 4, 9)
      expect(tray.until(() => tray.count(element) > 10, 200)).toBeLessThan(200)
      expect(tray.at(5, 10).copies).toBe(element)
      expect(tray.found()).toContain('cloning')
    },
  )

  test('a Clone lets sparks off in volleys, six ticks in 96', () => {
    const tray = new Tray(101, 101).fill('clone', 50, 50).fill('spark', 50, 50)
    let dark = 0
    tray.run(96).run(192, () => (dark += Number(tray.count('spark') === 0)))
    // A volley is over 6 + 36 ticks after it begins at the latest, and 6 + 24 at the earliest.
    expect(dark).toBeGreaterThanOrEqual(2 * (96 - 42))
    expect(dark).toBeLessThanOrEqual(2 * (96 - 28))
  })

  test.each([...'#:WMIG~oLmskF*EC'])('Void removes %s on contact, and stays', (sign) => {
    const tray = aTray([sign, 'V']).run(2)
    expect(tray.picture()).toEqual(['.', 'V'])
    expect(tray.at(0, 0).temperature).toBe(20)
  })

  test('Void leaves alone what does not touch it', () => {
    expect(aTray(['W.V', '.W.']).run(10).picture()).toEqual(['W.V', '.W.'])
  })
})
