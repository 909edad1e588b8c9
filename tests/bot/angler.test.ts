import { expect, test } from 'vitest'
import { playCast } from '../../src/bot/angler'
import { fishingTrip } from '../../src/bot/fishingTrip'
import { SPECIES, SPECIES_IDS } from '../../src/content/fish'
import { RODS } from '../../src/content/pond'
import { seededDraws } from '../../src/lib/random'
import { newCast } from '../../src/rules/fishing/cast'

const trips = ['a', 'b', 'c', 'd', 'e'].map((seed) => fishingTrip(seed))
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

test.each([
  [7, 10],
  [12, 300],
])('an angler has slot %i in about %i minutes', (slot, minutes) => {
  const taken = median(trips.map(({ slotMinutes }) => slotMinutes[slot - 7]))
  expect(Math.abs(taken / minutes - 1)).toBeLessThan(0.25)
})

test('and by then has caught every species, with no lure', () => {
  for (const { career } of trips) expect(Object.keys(career.profile.pond.book).sort()).toEqual(SPECIES_IDS.toSorted())
})

test('a fish takes 10 to 25 seconds', () => {
  const seconds = trips[0].casts.filter(({ end }) => end === 'landed').map((cast) => cast.seconds)
  expect([Math.min(...seconds) >= 10, Math.max(...seconds) <= 25]).toEqual([true, true])
})

test.each(SPECIES_IDS)('the heaviest %s can be landed on the first rod', (id) => {
  const ends = [1, 2, 3, 4, 5, 6].map((attempt) => {
    const random = seededDraws(id)(attempt)
    const cast = newCast({ id, v: 'normal', w: SPECIES[id].weight[1] }, { rod: RODS[0], easy: false }, random)
    return playCast(cast, random).end
  })
  expect(ends).toContain('landed')
})
