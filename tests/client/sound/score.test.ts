import { describe, expect, test } from 'vitest'
import { Conductor } from '../../../src/client/sound/Conductor'
import { MOODS, type Mood } from '../../../src/client/sound/moods'
import type { Note } from '../../../src/client/sound/notes'
import { barOf, barsAVerse, beatSeconds } from '../../../src/client/sound/score'
import { seededDraws } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'

const draws = seededDraws('vega')
const moods = Object.keys(MOODS) as Mood[]
const bars = (mood: Mood, count: number) => Array.from({ length: count }, (_, bar) => barOf(mood, bar, draws))
const notesASecond = (mood: Mood) => bars(mood, 300).flat().length / (300 * 4 * beatSeconds(mood))

test.each(moods)('every tune of “%s” has eight full bars, and a root for each', (mood) => {
  for (const [melody, roots] of MOODS[mood].tunes) {
    expect(melody).toMatch(/^([A-Ga-g.][A-Ga-g.-]{7}( |$)){8}$/)
    expect(roots).toHaveLength(8)
  }
})

test.each(moods)('“%s” keeps to its five notes and to its bars', (mood) => {
  const strays = bars(mood, 300)
    .flat()
    .filter(({ pitch, at }) => !MOODS[mood].scale.includes(pitch % 12) || at < 0 || at >= 4 * beatSeconds(mood))
  expect(strays).toEqual([])
})

test('the score thickens in a wave, and more for a boss', () => {
  expect(notesASecond('wave')).toBeGreaterThan(2 * notesASecond('build'))
  expect(notesASecond('boss')).toBeGreaterThan(1.3 * notesASecond('wave'))
})

test('an hour of building rests after every verse, and hardly plays one twice', () => {
  const length = barsAVerse('build')
  const count = Math.floor(3600 / (length * 4 * beatSeconds('build')))
  const hour = bars('build', count * length)
  const verses = Array.from({ length: count }, (_, verse) => hour.slice(verse * length, (verse + 1) * length))
  expect(verses.map((verse) => verse.at(-1)).flat()).toEqual([])
  const different = new Set(verses.map((verse) => JSON.stringify(verse, ['instrument', 'pitch', 'at'])))
  expect(different.size).toBeGreaterThan(0.9 * count)
})

describe('the conductor', () => {
  function aConductor() {
    const booked = new Set<Note>()
    const conductor = new Conductor((note, start) => {
      const timed = { ...note, at: start + note.at }
      booked.add(timed)
      return () => booked.delete(timed)
    }, draws)
    return { conductor, notes: () => [...booked].sort((a, b) => a.at - b.at) }
  }

  test('plays the same whether it is called often or after stalls of nearly two seconds', () => {
    const [smooth, stalling] = [0.25, 1.9].map((stride) => {
      const { conductor, notes } = aConductor()
      for (let now = 0; now < 40; now += stride) conductor.advance('wave', now)
      return notes().filter(({ at }) => at < 35)
    })
    expect(stalling).toEqual(smooth)
  })

  test('takes up again after a long stall, with no burst of late notes', () => {
    const { conductor, notes } = aConductor()
    conductor.advance('wave', 0)
    const before = notes().length
    conductor.advance('wave', 60)
    expect(notes()[before]?.at).toBeCloseTo(60.06)
  })

  test('changes mood on the next beat, and takes back the notes after it', () => {
    const { conductor, notes } = aConductor()
    conductor.advance('menu', 0)
    const downbeat = required(notes()[0]).at
    conductor.advance('wave', downbeat + 1.3 * beatSeconds('menu'))
    const cut = downbeat + 2 * beatSeconds('menu')
    expect(notes().find(({ instrument }) => instrument === 'taiko')?.at).toBeCloseTo(cut)
    expect(notes().filter(({ at }) => at > cut - 0.001)).toHaveLength(barOf('wave', 0, draws).length)
  })

  test('books nothing without a mood, and comes back with the next tune', () => {
    const { conductor, notes } = aConductor()
    conductor.advance('wave', 0)
    for (const now of [1, 5]) conductor.advance(undefined, now)
    expect(notes().filter(({ at }) => at > 1.06)).toEqual([])
    conductor.advance('wave', 10)
    const heard = notes().filter(({ at }) => at > 10)
    expect(heard.map(({ pitch }) => pitch).sort()).toEqual(
      barOf('wave', barsAVerse('wave'), draws)
        .map(({ pitch }) => pitch)
        .sort(),
    )
  })
})
