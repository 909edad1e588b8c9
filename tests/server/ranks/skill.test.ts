import { expect, test } from 'vitest'
import type { Ending } from '../../../src/match/report'
import { seasonAt, seasonsBackTo } from '../../../src/server/ranks/seasons'
import { NEWCOMER, pointsOf, skillsAfter } from '../../../src/server/ranks/skill'

const newcomers = (ending: Ending, ...places: (number | null)[]) =>
  skillsAfter(
    places.map((place) => ({ place, skill: NEWCOMER })),
    ending,
  ).map(pointsOf)

// By Plackett–Luce: σ² = (25/3)² + (25/300)² = 69.451, and for n players c² = n (σ² + (25/6)²).
// μ moves by Ω σ²/c, and σ shrinks by the root of 1 − Δ σ³/c³. Points are 1000 + 40 (μ − 3σ).

test('two newcomers', () => {
  expect(pointsOf(NEWCOMER)).toBe(1000)
  // c = 13.177, Ω = ±1/2, Δ = 1/4: μ = 25 ± 2.635, σ = 8.066.
  expect(newcomers('winner', 2, 1)).toEqual([927, 1138])
  // Ω = 0, and σ is the same as above.
  expect(newcomers('draw', 1, 1)).toEqual([1032, 1032])
})

test('three newcomers', () => {
  // c = 16.138. Ω = 2/3, 1/6, −5/6 and Δ = 2/9, 17/36, 17/36: μ = 27.869, 25.717, 21.414 and σ = 8.205, 8.058, 8.058.
  expect(newcomers('winner', 3, 1, 2)).toEqual([890, 1130, 1062])
  // Second place shared: Ω = −1/3 and Δ = 17/36, so μ = 23.566.
  expect(newcomers('winner', 2, 1, 2)).toEqual([976, 1130, 976])
})

test('those who outlast the last wave share the first place', () => {
  expect(newcomers('limit', null, null)).toEqual([1032, 1032])
})

test('each who abandons a match gets what a surrender would have given', () => {
  expect(newcomers('abandoned', null, null)).toEqual([927, 927])
  expect(newcomers('abandoned', null, null, null)).toEqual([890, 890, 890])
  expect(newcomers('abandoned', null, 3, null)).toEqual([1062, 890, 1062])
})

test('beating a stronger rival gives more', () => {
  const afterBeating = (mu: number) =>
    skillsAfter(
      [
        { place: 1, skill: NEWCOMER },
        { place: 2, skill: { ...NEWCOMER, mu } },
      ],
      'winner',
    )[0].mu
  // The chance was 1 / (1 + e^(±10/13.177)) = 0.319 or 0.681, and σ²/c = 5.271.
  expect(afterBeating(35)).toBeCloseTo(28.59, 2)
  expect(afterBeating(15)).toBeCloseTo(26.68, 2)
})

test.each([
  ['2026-01-01T00:00:00Z', '2026-Q1'],
  ['2026-03-31T23:59:59.999Z', '2026-Q1'],
  ['2026-04-01T02:00:00+03:00', '2026-Q1'],
  ['2026-04-01T00:00:00Z', '2026-Q2'],
  ['2026-12-31T22:00:00-05:00', '2027-Q1'],
])('%s is in %s', (time, season) => {
  expect(seasonAt(new Date(time))).toBe(season)
})

test('seasons are listed back across a year, from any day', () => {
  expect(seasonsBackTo('2026-Q3', new Date('2027-05-31'))).toEqual(['2027-Q2', '2027-Q1', '2026-Q4', '2026-Q3'])
  expect(seasonsBackTo('2030-Q1', new Date('2027-05-31'))).toEqual(['2027-Q2'])
})
