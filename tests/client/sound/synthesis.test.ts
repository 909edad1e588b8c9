import { expect, test } from 'vitest'
import { INSTRUMENTS } from '../../../src/client/sound/instruments'
import { hertzOf, pitchOf, readLine, stepUp, YO } from '../../../src/client/sound/notes'
import { synthesise } from '../../../src/client/sound/synthesis'

/** How much of one frequency there is. */
function strength(samples: Float32Array, hertz: number, rate: number): number {
  const along = (wave: (angle: number) => number) =>
    samples.reduce((total, x, i) => total + x * wave((2 * Math.PI * hertz * i) / rate), 0)
  return Math.hypot(along(Math.sin), along(Math.cos))
}

test.each([
  ['koto', 44_100],
  ['koto', 48_000],
  ['bass', 48_000],
  ['flute', 48_000],
  ['bell', 44_100],
] as const)('the %s is within 5 cents of its pitch at %i samples a second', (instrument, rate) => {
  const samples = synthesise(INSTRUMENTS[instrument], 440, rate).subarray(0.2 * rate, 0.8 * rate)
  const off = (cents: number) => strength(samples, 440 * 2 ** (cents / 1200), rate)
  expect(off(0)).toBeGreaterThan(Math.max(off(-10), off(10)))
})

test.each(Object.entries(INSTRUMENTS))('the %s starts and ends at rest, and peaks at 1', (_, timbre) => {
  for (const hertz of [65, 440, 3500]) {
    const samples = synthesise(timbre, hertz, 44_100)
    expect([samples[0], samples.at(-1)].map((x) => Math.abs(x ?? NaN))).toEqual([0, 0])
    expect(samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0)).toBeCloseTo(1)
  }
})

test('a line is read as pitches, holds and rests', () => {
  const notes = readLine(['koto', 1, 'A--.a', -1], 0.5)
  expect(notes.map(({ pitch, at, seconds }) => [hertzOf(pitch), at, seconds])).toEqual([
    [220, 0, 1.5],
    [440, 2, 0.5],
  ])
})

test('steps keep to the scale', () => {
  expect([0, 1, 2, 3, 4, 5].map((steps) => stepUp(pitchOf('D'), steps, YO))).toEqual([...'DEGABd'].map(pitchOf))
})
