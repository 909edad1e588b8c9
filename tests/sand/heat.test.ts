import { describe, expect, test } from 'vitest'
import { dab } from '../../src/sand/brush'
import { aTray, Tray } from '../support/aTray'

/** What a lone particle is after being held at a temperature. The room takes up to 1.7° before it is judged. */
function heldAt(element, degrees) {
  const tray = new Tray(1, 1).fill(element, 0, 0)
  return tray.run(2000, () => tray.warm(element, degrees)).at(0, 0).element
}

test.each([
  ['stone', 1200, 1202, 'lava'],
  ['sand', 1700, 1702, 'glass'],
  ['metal', 1500, 1502, 'moltenMetal'],
  ['water', 99, 101, 'steam'],
  ['water', 1, -1, 'ice'],
  ['ice', -1, 1, 'water'],
  ['lava', 801, 799, 'stone'],
  ['steam', 101, 99, 'water'],
  ['moltenMetal', 751, 749, 'metal'],
])('%s lasts at %i °C, and at %i °C turns to %s', (element, safe, past, result) => {
  expect(heldAt(element, safe)).toBe(element)
  expect(heldAt(element, past)).toBe(result)
})

describe.each([
  ['wood', 300],
  ['oil', 200],
])('%s', (fuel, kindles) => {
  const warmed = (degrees) => new Tray(1, 2).fill(fuel, 0, 1).warm(fuel, degrees).run(1)

  test(`catches fire at ${kindles} °C`, () => {
    // The air takes about half a degree first.
    expect(warmed(kindles - 1).at(0, 1).alight).toBe(false)
    expect(warmed(kindles + 1).at(0, 1).alight).toBe(true)
    expect(warmed(kindles + 1).found()).toEqual(['kindling'])
  })

  test('burns away to fire and smoke', () => {
    const tray = new Tray(12, 20).fill(fuel, 0, 17, 12, 3).warm(fuel, kindles + 50)
    const seen = new Set()
    expect(tray.until(() => tray.all().map(({ element }) => seen.add(element)).length === 0)).toBeLessThan(3000)
    expect(seen).toEqual(new Set([fuel, 'fire', 'smoke']))
  })

  test('does not burn where no air can reach it', () => {
    const tray = new Tray(3, 3).fill(fuel, 0, 0, 3, 3).warm(fuel, 900).run(100)
    expect(tray.all(fuel).filter(({ alight }) => !alight)).toHaveLength(9)
  })
})

test.each([
  ['metal', 90, 1],
  ['water', 40, 4],
  ['stone', 30, 1],
  ['sand', 15, 1],
  ['wood', 5, 1],
])('%s passes on %i 256ths of a difference in a tick', (element, conductivity, capacity) => {
  const tray = new Tray(1, 2).fill(element, 0, 0, 1, 2)
  dab(tray.world, { type: 'heat', degrees: 64 }, 0, 0)
  tray.run(1)
  const passed = conductivity / 4 / capacity
  expect(tray.at(0, 1).temperature).toBeCloseTo(20 + passed)
  // The warm one has also given the room a thousandth of its excess.
  expect(tray.at(0, 0).temperature).toBeCloseTo(84 - passed - (64 - passed) / 1000 / capacity)
})

test('heat runs as far to the left as to the right', () => {
  const tray = new Tray(41, 1).fill('metal', 0, 0, 41, 1)
  dab(tray.world, { type: 'heat', degrees: 1000 }, 20, 0)
  tray.run(100)
  expect(tray.at(10, 0).temperature).toBeGreaterThan(30)
  expect(tray.at(10, 0).temperature).toBeCloseTo(tray.at(30, 0).temperature, 0)
})

test('whatever is left in the air comes to the room’s 20 °C', () => {
  expect(aTray(['...', '.M.', '...']).warm('metal', 1000).run(1500).at(1, 1).temperature).toBeCloseTo(20, 0)
})

test('water that is 10 °C past boiling turns to steam one time in five, and the rest stays at 100 °C', () => {
  const tray = new Tray(2000, 1)
  for (let x = 0; x < 2000; x += 2) tray.fill('water', x, 0).fill('wood', x + 1, 0)
  tray.warm('water', 110).warm('wood', 110).run(1)
  expect(tray.count('steam')).toBeGreaterThan(160)
  expect(tray.count('steam')).toBeLessThan(240)
  expect(tray.all('water').every(({ temperature }) => Math.abs(temperature - 100) < 0.2)).toBe(true)
})

test('a fire under a metal pan boils its water, and the steam comes back as rain', () => {
  const tray = new Tray(8, 60).fill('metal', 0, 55, 8, 1).fill('water', 0, 52, 8, 3)
  tray.run(600, () => tray.fill('fire', 0, 56, 8, 2))
  expect(tray.found()).toEqual(['boiling', 'condensing'])
  expect(tray.count('water') + tray.count('steam')).toBe(24)
})

test('a cloud that fills its box still rains', () => {
  // 0.32° a tick: 95 ticks down to 100 °C, and then 625 on average to give off its 200°.
  expect(new Tray(10, 10).fill('steam', 0, 0, 10, 10).run(720).count('water')).toBeGreaterThan(50)
})

test('lava left alone sets into stone', () => {
  const tray = new Tray(20, 10).fill('lava', 5, 5, 10, 4)
  expect(tray.run(200).count('lava')).toBe(40)
  expect(tray.until(() => tray.count('stone') === 40, 20_000)).toBeLessThan(20_000)
})
