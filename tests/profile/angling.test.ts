import { describe, expect, test } from 'vitest'
import { SPECIES } from '../../src/content/fish'
import { cardClosed, kept, landed, lost, nextBite, released, rodBought, slotBought } from '../../src/profile/angling'
import { keysOf } from '../../src/profile/aquarium'
import { merged } from '../../src/profile/merged'
import { coinsOf, luresOf } from '../../src/profile/pond'
import type { Career } from '../../src/profile/profile'
import { anAngler, crucians, PIKE, withCatch } from '../support/anAngler'
import { aRun } from '../support/aRun'
import { afterWave, reached } from './careers'

const coins = ({ profile }: Career): number => coinsOf(profile)
const earned = ({ achievements }: Career): string[] => Object.keys(achievements).filter((id) => achievements[id].earned)

describe('a catch', () => {
  test('pays at once, and only once', () => {
    const bite = { fish: PIKE, lured: false, turn: 0 }
    const career = landed(anAngler(), bite, 1)
    expect(coins(career)).toBe(138)
    expect(landed(career, bite, 1)).toBe(career)
    expect(coins(cardClosed(career))).toBe(138)
  })

  test('goes in the book, and its card says what is new', () => {
    let career = anAngler()
    const news = [PIKE, { ...PIKE, w: 3 }, { ...PIKE, w: 5 }, { ...PIKE, v: 'normal' } as const].map(
      (fish) => (career = withCatch(career, fish)).profile.pond.landed?.news,
    )
    expect(news).toEqual(['species', undefined, 'record', 'variant'])
    expect(career.profile.pond.book).toEqual({ pike: { caught: 4, best: 5, variants: ['normal', 'silver'] } })
  })

  test('Saves: the same fish bites until it is landed or lost', () => {
    const career = anAngler()
    const bite = nextBite(career.profile, 'day', false)
    expect(nextBite(structuredClone(career).profile, 'day', false)).toEqual(bite)
    for (const after of [lost(career, bite), landed(career, bite, 1)])
      expect(nextBite(after.profile, 'day', false).fish).not.toEqual(bite.fish)
  })

  test('a lure is spent only when it lands its fish, which other catches do not change', () => {
    const career = anAngler({ lures: 1 })
    const bite = nextBite(career.profile, 'night', true)
    expect(['rare', 'legendary']).toContain(SPECIES[bite.fish.id].rarity)
    expect(nextBite(withCatch(lost(career, bite), PIKE).profile, 'night', true)).toEqual(bite)
    const { profile } = landed(career, bite, 1)
    expect([luresOf(career.profile), luresOf(profile), nextBite(profile, 'night', true).lured]).toEqual([1, 0, false])
  })
})

describe('the aquarium', () => {
  test('keeping adds one free copy and closes the card', () => {
    const career = kept(withCatch(anAngler(), PIKE), 1)
    expect([career.aquarium.fish, coins(career), career.profile.pond.landed]).toEqual([[PIKE], 138, undefined])
    expect(kept(career, 1)).toBe(career)
  })

  test('a full tank takes no more, and the card stays open', () => {
    const career = withCatch(anAngler({ fish: crucians(6) }), PIKE)
    expect(kept(career, 1)).toBe(career)
  })

  test('a release pays nothing, and takes one of two twins', () => {
    const career = anAngler({ fish: [PIKE, PIKE], earned: 10 })
    const after = released(career, keysOf(career.aquarium.fish)[1])
    expect([after.aquarium.fish, coins(after)]).toEqual([[PIKE], 10])
  })

  test('slots cost 1,500, 4,000, 9,000, 20,000, 45,000 and 100,000, and stop at 12', () => {
    let career = anAngler({ earned: 200_000 })
    const left = [1, 2, 3, 4, 5, 6, 7].map(() => coins((career = slotBought(career, 1))))
    expect(left).toEqual([198_500, 194_500, 185_500, 165_500, 120_500, 20_500, 20_500])
    expect(career.aquarium.slots).toBe(12)
  })

  test.each([
    ['slot', slotBought, 1500],
    ['rod', rodBought, 2000],
  ])('a %s is not sold for a coin too little', (_, buy, price) => {
    const short = anAngler({ earned: price - 1 })
    expect(buy(short, 1)).toBe(short)
    expect(coins(buy(anAngler({ earned: price }), 1))).toBe(0)
  })
})

test.each([
  ['a catch', () => withCatch(anAngler(), PIKE), ['firstBite']],
  ['a kept one', () => kept(withCatch(anAngler(), PIKE), 1), ['firstBite', 'aq_first']],
  [
    'the sixth of six',
    () => kept(withCatch(anAngler({ fish: crucians(5) }), PIKE), 1),
    ['firstBite', 'aq_first', 'aq_full'],
  ],
  [
    'the sixth of seven',
    () => kept(withCatch(anAngler({ fish: crucians(5), slots: 7 }), PIKE), 1),
    ['firstBite', 'aq_first'],
  ],
  [
    'the twelfth',
    () => kept(withCatch(anAngler({ fish: crucians(11), slots: 12 }), PIKE), 1),
    ['firstBite', 'aq_first', 'aq_full', 'dragonPalace'],
  ],
  [
    'a rainbow ray of 50 kg',
    () => withCatch(anAngler(), { id: 'starRay', v: 'rainbow', w: 50 }),
    ['firstBite', 'tallTale', 'sevenColours', 'thisBig'],
  ],
  ['the last rod', () => rodBought(anAngler({ rod: 3, earned: 99_000 }), 1), ['starRod']],
])('the achievements of %s', (_, play, ids) => expect(earned(play()).sort()).toEqual(ids.sort()))

describe('a run', () => {
  const campaign = aRun({ mode: 'campaign' }).barren()

  test('pays 20 coins a wave when it ends, twice that for a win, and Practice nothing', () => {
    expect(coins(afterWave(reached(campaign, 8)))).toBe(0)
    expect(coins(afterWave(reached(campaign, 8), { health: 0 }))).toBe(140)
    expect(coins(afterWave(reached(campaign, 50)))).toBe(2000)
    expect(coins(afterWave(reached(aRun({ mode: 'practice' }), 10)))).toBe(0)
  })

  test('that ends again pays only for the waves it has added', () => {
    const first = afterWave(reached(campaign, 8), { health: 0 })
    expect(coins(afterWave(reached(campaign, 8), { health: 0 }, { career: first }))).toBe(140)
    expect(coins(afterWave(reached(campaign, 10), { health: 0 }, { career: first }))).toBe(180)
  })

  test('leaves a lure for each boss, once', () => {
    const beaten = afterWave(reached(campaign, 10))
    const again = afterWave(reached(campaign, 10), {}, { career: beaten })
    const others = [afterWave(reached(campaign, 9)), afterWave(reached(campaign, 10), { health: 0 })]
    expect([beaten, again, ...others].map(({ profile }) => luresOf(profile))).toEqual([1, 1, 0, 0])
  })
})

describe('a merge', () => {
  test('with an older copy refunds nothing and does not open its card again', () => {
    const older = withCatch(anAngler({ earned: 1500 }), PIKE)
    const newer = slotBought(kept(older, 1), 1)
    expect(merged(newer, older)).toEqual(newer)
  })

  test('takes the other tank’s dearest fish while there is room, and not twice', () => {
    const [ours, theirs] = [
      anAngler({ fish: crucians(5) }),
      anAngler({ fish: [{ ...PIKE, w: 1 }, PIKE, PIKE], slots: 7 }),
    ]
    const both = merged(ours, theirs)
    expect(both.aquarium).toEqual({ fish: [...crucians(5), PIKE, PIKE], slots: 7 })
    expect(merged(both, theirs)).toEqual(both)
  })
})
