import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { RULES_VERSION, type Recording } from '../../src/rules/recording'
import { playReplay } from '../../src/rules/replay'
import { momentsOf } from '../save/games'

const moments = momentsOf('s0', 2)
const { run, recording } = required(moments.at(-1))
const [first, second] = [required(recording.waves[0]), required(recording.waves[1])]
const play = (changes: Partial<Recording>, seed = 's0') =>
  playReplay({ settings: { ...run.settings, seed }, recording: { ...recording, ...changes } })

test('a replay leads to the very run, wherever it ends: in a round, after a wave or in one not yet recorded', () => {
  for (const moment of moments) {
    expect(play(moment.recording)).toEqual({ verdict: 'matches', run: moment.run, waves: moment.recording.waves })
  }
})

test('a wrong hash stops the replay at that wave', () => {
  const waves = [{ ...first, hash: '0000000000000000' }, second]
  expect(play({ waves })).toMatchObject({ verdict: 'differs', wave: 1, waves: [first] })
})

test('a wrong summary is found even under the right hash', () => {
  expect(play({ waves: [first, { ...second, kills: 99 }] })).toMatchObject({ verdict: 'differs', wave: 2 })
})

test('a record of a wave that the commands never start is found', () => {
  expect(play({ waves: [first, second, { ...second, wave: 3 }] })).toMatchObject({ verdict: 'differs', wave: 3 })
})

test('another seed does not match', () => {
  expect(['differs', 'refused']).toContain(play({}, 'another').verdict)
})

test('a refused command is named, with the reason', () => {
  const commands = recording.commands.with(2, { type: 'place', at: hex(40, 0) })
  expect(play({ commands })).toMatchObject({ verdict: 'refused', command: 2, refusal: { code: 'offMap' } })
})

test.each([RULES_VERSION + 1, null])('a replay under rules %s is not played', (rules) => {
  expect(play({ rules })).toEqual({ verdict: 'otherRules' })
})
