import { expect, test } from 'vitest'
import { FAMILIES, PERIODS, RARITIES, SPECIES, SPECIES_IDS } from '../../../src/content/fish'
import { LURE_ODDS, RODS } from '../../../src/content/pond'
import { sum } from '../../../src/lib/maths'
import { seededDraws } from '../../../src/lib/random'
import { bitesIn, coinsFor, drawFish, sizeOf } from '../../../src/rules/fishing/fish'

const random = seededDraws('fish')('test')
const drawn = (odds, period) => Array.from({ length: 4000 }, () => drawFish(random, odds, period))
const share = (fish, is) => fish.filter(is).length / fish.length

test('there are 24 species, four to a family, and each rarity bites at every hour', () => {
  expect(FAMILIES.map((family) => SPECIES_IDS.filter((id) => SPECIES[id].family === family).length)).toEqual([
    4, 4, 4, 4, 4, 4,
  ])
  for (const period of PERIODS) {
    const biting = SPECIES_IDS.filter((id) => bitesIn(id, period)).map((id) => SPECIES[id].rarity)
    expect(new Set(biting)).toEqual(new Set(RARITIES))
  }
})

test('all odds are percent', () => {
  for (const odds of [LURE_ODDS, ...RODS.map((rod) => rod.odds)]) expect(sum(Object.values(odds))).toBe(100)
})

test.each([
  [{ id: 'crucian', v: 'normal', w: 0.5 }, 20],
  [{ id: 'pike', v: 'silver', w: 4 }, 138],
  [{ id: 'koi', v: 'gold', w: 2.5 }, 413],
  [{ id: 'starRay', v: 'rainbow', w: 50 }, 12_600],
] as const)('%o pays weight × price × variant: %i', (fish, coins) => expect(coinsFor(fish)).toBe(coins))

test.each(PERIODS)('in the %s only its own fish bite, within their weights and to the gram', (period) => {
  for (const { id, w } of drawn(RODS[4].odds, period)) {
    const { bites, weight } = SPECIES[id]
    expect(
      (bites === period || bites === 'always') && w >= weight[0] && w <= weight[1] && w === Number(w.toFixed(3)),
    ).toBe(true)
  }
})

test('rarities and variants come as often as the tables say, and a quarter of the range holds half of the weights', () => {
  const fish = drawn(RODS[0].odds, 'day')
  expect(share(fish, ({ id }) => SPECIES[id].rarity === 'common')).toBeCloseTo(0.8, 1)
  expect(share(fish, ({ id }) => SPECIES[id].rarity === 'legendary')).toBe(0)
  expect(share(fish, ({ v }) => v === 'normal')).toBeCloseTo(0.86, 1)
  expect(share(fish, (one) => sizeOf(one) < 0.25)).toBeCloseTo(0.5, 1)
  expect(new Set(fish.map(({ v }) => v)).size).toBe(4)
})

test('a lure brings only rare and legendary fish', () => {
  expect(new Set(drawn(LURE_ODDS, 'night').map(({ id }) => SPECIES[id].rarity))).toEqual(new Set(['rare', 'legendary']))
})
