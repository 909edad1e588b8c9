import { expect, test } from 'vitest'
import { bearingOf, beatsOf } from '../../../../src/client/features/aquarium/swim/pose'
import { settle } from '../../../../src/client/features/aquarium/swim/settle'
import { drawnTo, swim } from '../../../../src/client/features/aquarium/swim/swim'
import {
  boxOf,
  centreOf,
  gapBetween,
  lengthOf,
  type Swimmer,
  type Water,
} from '../../../../src/client/features/aquarium/swim/swimmer'
import { SPECIES, SPECIES_IDS, type Fish, type SpeciesId } from '../../../../src/content/fish'
import { sum } from '../../../../src/lib/maths'
import { seededDraws } from '../../../../src/lib/random'

const PHONE = { width: 304, height: 410 }
const DESKTOP = { width: 1400, height: 830 }
const SIDEWAYS = { width: 828, height: 290 }
const STEP = 1 / 30

const heaviest = (id: SpeciesId): Fish => ({ id, v: 'normal', w: SPECIES[id].weight[1] })
const TWELVE = SPECIES_IDS.filter((_, index) => index % 2)
const mean = (values: number[]) => sum(values) / values.length

function settled(ids: SpeciesId[], water: Water): Swimmer[] {
  const random = seededDraws('test')('settle')
  return ids.reduce<Swimmer[]>((all, id) => [...all, settle(heaviest(id), all, water, random)], [])
}

/** Every frame of so many seconds. */
function film(start: Swimmer[], water: Water, seconds: number, step = STEP): Swimmer[][] {
  const random = seededDraws('test')('swim')
  let all = start
  return Array.from({ length: Math.round(seconds / step) }, () => {
    const before = all
    all = before.map((one) =>
      swim(
        one,
        before.filter((other) => other !== one),
        water,
        step,
        random,
      ),
    )
    return all
  })
}

const alone = (id: SpeciesId, water = DESKTOP) => film(settled([id], water), water, 240).flat()
const gaps = (all: Swimmer[], water: Water) =>
  all.flatMap((one, index) => all.slice(index + 1).map((other) => gapBetween(one, other, water)))

test.each([PHONE, SIDEWAYS, DESKTOP])('twelve fish start apart, stay inside and seldom meet in %o', (water) => {
  const start = settled(TWELVE, water)
  expect(Math.min(...gaps(start, water))).toBeGreaterThan(0.9)
  const frames = film(start, water, 60)
  const outside = frames.flat().filter((one) => {
    const [{ x, y }, { width, height }] = [centreOf(one, water), boxOf(one, water)]
    return !(
      Math.min(x - width / 2, y - height / 2, water.width - x - width / 2, water.height - y - height / 2) > -0.01
    )
  })
  expect(outside).toEqual([])
  expect(mean(frames.map((all) => gaps(all, water).filter((gap) => gap < 0.4).length))).toBeLessThan(0.5)
})

test.each(['koi', 'medaka', 'pike', 'ayu'] as const)(
  'a %s crosses the tank, and turns smoothly short of the glass',
  (id) => {
    const path = alone(id, PHONE)
    const across = path.map(({ x }) => x)
    expect(Math.min(...across)).toBeLessThan(0.15)
    expect(Math.max(...across)).toBeGreaterThan(0.85)
    expect(mean(across.map((x) => Number(x === 0 || x === 1)))).toBeLessThan(0.01)
    expect(
      Math.max(...path.map(({ facing }, index) => Math.abs(facing - (path[index - 1]?.facing ?? facing)))),
    ).toBeLessThan(0.25)
  },
)

test('lurkers keep to the sand, leapers to the surface, and darters move in dashes', () => {
  expect(mean(alone('catfish').map(({ y }) => y))).toBeGreaterThan(0.85)
  expect(mean(alone('ayu').map(({ y }) => y))).toBeLessThan(0.2)
  const dashing = (id: SpeciesId) => mean(alone(id).map(({ speed }) => Number(speed > 0.15)))
  expect(dashing('medaka')).toBeGreaterThan(0.15)
  expect(dashing('koi')).toBe(0)
})

test('the frame rate does not change how far a fish gets', () => {
  const start = settled(['koi'], DESKTOP).map((one) => ({ ...one, x: 0.5, spell: 9, speed: 0 }))
  const [slow, fast] = [1 / 20, 1 / 120].map((step) => film(start, DESKTOP, 3, step).at(-1)?.[0]?.x ?? NaN)
  expect(Math.abs(Number(slow) - 0.5)).toBeGreaterThan(0.05)
  expect(slow).toBeCloseTo(Number(fast), 2)
})

test('a stir draws the fish toward it', () => {
  const point = { x: 700, y: 400 }
  const away = (all: Swimmer[]) =>
    mean(all.map((one) => centreOf(one, DESKTOP)).map(({ x, y }) => Math.hypot(x - point.x, y - point.y)))
  const start = settled(TWELVE, DESKTOP)
  const drawn =
    film(
      start.map((one) => drawnTo(point, one, DESKTOP)),
      DESKTOP,
      3,
    ).at(-1) ?? []
  expect(away(drawn)).toBeLessThan(0.75 * away(start))
})

test('a fish faces and pitches with its course, and beats faster with speed', () => {
  for (const one of settled(['koi'], DESKTOP)) {
    expect(bearingOf({ ...one, facing: -1, sinking: 0.02 })).toMatch(/^scaleX\(-1\.000\) rotate\(0\.[1-4]/)
    expect(bearingOf({ ...one, facing: 1, sinking: -0.02 })).toMatch(/^scaleX\(1\.000\) rotate\(-0\.[1-4]/)
    expect(beatsOf({ ...one, speed: 0.2 })).toBeGreaterThan(2 * beatsOf({ ...one, speed: 0 }))
  }
})

test('size goes by weight and rarity, and the least fish is still seen and tapped beside the greatest', () => {
  const length = (id: SpeciesId, w: number) => lengthOf({ id, v: 'normal', w })
  expect(length('pike', 9)).toBeGreaterThan(length('pike', 1))
  expect(length('magpieFish', 1)).toBeGreaterThan(length('pike', 1))
  expect(length('starRay', 90) / length('medaka', 0.005)).toBeLessThan(3.5)
  expect(
    settled(['medaka'], { width: 250, height: 250 }).map((one) => boxOf(one, { width: 250, height: 250 })),
  ).toEqual([{ width: 44, height: 44 }])
})
