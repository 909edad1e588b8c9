import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { mutated } from '../../bench/mutate/mutator'
import { seededDraws } from '../../src/lib/random'
import { kept, lost, nextBite, slotBought } from '../../src/profile/angling'
import { coinsOf } from '../../src/profile/pond'
import { decodeProfile, encodeProfile } from '../../src/save/profileFile'
import { anAngler, crucians, PIKE } from '../support/anAngler'
import { edited } from './edits'

const fixture = readFileSync('tests/fixtures/angler-profile-v1.json', 'utf8')
const withTank = (aquarium: unknown) =>
  decodeProfile(JSON.stringify({ ...JSON.parse(encodeProfile(anAngler())), aquarium }))

test('a profile from before the first fish opens with an empty tank of 6, and nothing to report', () => {
  const decoded = decodeProfile(readFileSync('tests/fixtures/profile-v1.json', 'utf8'))
  expect(decoded).toEqual({ career: expect.objectContaining({ aquarium: { fish: [], slots: 6 } }) })
})

test('an angler’s profile of version 1 opens whole, also as an editor saves it', () => {
  const { career, repairs } = decodeProfile(fixture)
  expect([career.aquarium.slots, career.aquarium.fish.length, career.profile.pond.rod, repairs]).toEqual([
    7,
    7,
    1,
    undefined,
  ])
  expect(JSON.parse(encodeProfile(career))).toEqual(JSON.parse(edited(fixture, { 'profile.journal': [] })))
  expect(decodeProfile(`\uFEFF${JSON.stringify(JSON.parse(fixture), null, '\t').replaceAll('\n', '\r\n')}`)).toEqual({
    career,
  })
})

test.each([
  ['no fields', {}, [], 6, { list: 1, slots: 1 }],
  ['no tank', null, [], 6, { list: 1, slots: 1 }],
  ['fish that are no list', { fish: 'pike', slots: 8 }, [], 8, { list: 1 }],
  [
    'unknown species',
    { fish: [{ ...PIKE, id: 'shark' }, null, 7, { ...PIKE, id: 'constructor' }, PIKE], slots: 6 },
    [PIKE],
    6,
    { species: 4 },
  ],
  [
    'an unknown or missing variant',
    {
      fish: [
        { ...PIKE, v: 'neon' },
        { id: 'pike', w: 4 },
      ],
      slots: 6,
    },
    [
      { ...PIKE, v: 'normal' },
      { ...PIKE, v: 'normal' },
    ],
    6,
    { variant: 2 },
  ],
  ['bad weights', { fish: [0, -1, '4', null, 1e9].map((w) => ({ ...PIKE, w })), slots: 6 }, [], 6, { weight: 5 }],
  ['too few slots', { fish: [PIKE], slots: 2 }, [PIKE], 6, { slots: 1 }],
  ['too many slots', { fish: [], slots: 99 }, [], 12, { slots: 1 }],
  ['a part of a slot', { fish: [], slots: 7.5 }, [], 7, { slots: 1 }],
  ['slots as text', { fish: [], slots: '9' }, [], 6, { slots: 1 }],
  ['more fish than slots', { fish: [null, ...crucians(9)], slots: 7 }, crucians(7), 7, { species: 1, crowded: 2 }],
  ['a shoal of 5,000', { fish: new Array(5000).fill(PIKE), slots: 6 }, new Array(6).fill(PIKE), 6, { crowded: 4994 }],
])('%s is repaired, and reported', (_, stored, fish, slots, repairs) => {
  expect(withTank(stored)).toEqual({ career: anAngler({ fish, slots }), repairs })
})

test('a wrong count in the pond is named', () => {
  expect(decodeProfile(fixture.replace(/"spent":\d+/, '"spent":-5'))).toEqual({
    problem: { code: 'damaged', path: 'profile.pond.spent' },
  })
})

test('a mutated profile is refused, or can be fished with and stored again', () => {
  const fates = new Set<string>()
  for (let attempt = 0; attempt < 300; attempt++) {
    const decoded = decodeProfile(mutated(fixture, seededDraws('tank')(attempt)))
    fates.add('problem' in decoded ? decoded.problem.code : decoded.repairs ? 'repaired' : 'whole')
    if ('problem' in decoded) continue
    const career = kept(slotBought(decoded.career, 1), 1)
    expect(nextBite(career.profile, 'day', true).fish.w).toBeGreaterThan(0)
    expect(coinsOf(career.profile)).toBeGreaterThanOrEqual(0)
    expect(decodeProfile(encodeProfile(career))).toEqual({ career })
  }
  expect([...fates]).toEqual(expect.arrayContaining(['damaged', 'repaired', 'whole']))
})

test('a profile whose fights stand at their limit can be fished with and stored again', () => {
  const { career } = decodeProfile(edited(fixture, { 'profile.pond.fights': 1e9 }))
  const after = lost(career, nextBite(career.profile, 'day', false))
  expect(decodeProfile(encodeProfile(after)).career.profile.pond.fights).toBe(1e9)
})
