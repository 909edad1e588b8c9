import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEffects } from '../../../src/client/sound/effects'
import { gainOf } from '../../../src/client/sound/mixer'
import { YO, type Note } from '../../../src/client/sound/notes'
import { VOICES, type VoiceName } from '../../../src/client/sound/voices'
import { sum } from '../../../src/lib/maths'

const names = Object.keys(VOICES) as VoiceName[]
const ranked = (rank: string) => names.filter((name) => VOICES[name].rank === rank)

function listen() {
  const heard: (Note & { start: number })[] = []
  const play = createEffects((note, start) => {
    heard.push({ ...note, start })
    return () => undefined
  })
  return { play, heard, starts: () => [...new Set(heard.map(({ start }) => start))] }
}

test('every voice is in the key, and no two are alike', () => {
  expect(names.filter((name) => VOICES[name].notes.some(({ pitch }) => !YO.includes(pitch % 12)))).toEqual([])
  const different = new Set(names.map((name) => JSON.stringify(VOICES[name].notes, ['instrument', 'pitch', 'at'])))
  expect(different.size).toBe(names.length)
})

test('a voice keeps its gap, however often it is asked for', () => {
  const { play, starts } = listen()
  for (let ms = 0; ms < 1000; ms++) play(['hit'], ms / 1000)
  expect(starts()).toEqual([0, 0.25, 0.5, 0.75])
})

test('the whole din is at most 15 voices a second, and a leak is heard through it', () => {
  const { play, heard, starts } = listen()
  for (let ms = 0; ms < 1000; ms++) for (const name of ranked('din')) play([name], ms / 1000)
  expect(starts().length).toBeLessThanOrEqual(15)
  play(['leak'], 1)
  expect(heard.filter(({ start }) => start === 1)).toHaveLength(VOICES.leak.notes.length)
})

test('no more than twelve voices sound at once', () => {
  const { play, starts } = listen()
  ranked('signal').forEach((name, index) => play([name], index / 1000))
  expect(starts()).toHaveLength(12)
})

test('news waits its turn, and is dropped rather than told late', () => {
  const { play, starts } = listen()
  for (const name of ['level', ...ranked('news')] as const) play([name], 0)
  expect(starts()[1]).toBe(VOICES.level.seconds)
  expect(Math.max(...starts())).toBeLessThanOrEqual(4)
})

test('a voice that comes at any steady rate has no more power at 4× than at 1×', () => {
  fc.assert(
    fc.property(fc.constantFrom(...names), fc.integer({ min: 1, max: 90 }), (name, ticksApart) => {
      const [slow = 0, fast] = [1, 4].map((speed) => {
        const { play, heard } = listen()
        for (let event = 0; event < 200; event++) play([name], (event * ticksApart) / 30 / speed, speed)
        return speed * sum(heard.map(({ level }) => level ** 2))
      })
      expect(fast).toBeLessThanOrEqual(slow + 1e-9)
    }),
  )
})

test('half a slider is 12 dB down, and its end is silence', () => {
  expect([0, 50, 100].map(gainOf)).toEqual([0, 0.25, 1])
})
