import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RULES_VERSION } from '../../src/rules/recording'
import { decodeReplay, encodeReplay } from '../../src/save/replayFile'
import { edited } from './edits'
import { momentsOf } from './games'

const version1 = readFileSync('tests/fixtures/replay-v1.json', 'utf8')

test('a replay comes back as it was written, wherever it ends', () => {
  for (const { run, recording } of momentsOf('round trip', 2)) {
    const replay = { settings: run.settings, recording }
    expect(decodeReplay(encodeReplay(replay))).toEqual({ replay })
  }
})

test.each([1, RULES_VERSION + 1, null])('a version 1 replay under rules %s opens with its summaries', (rules) => {
  expect(decodeReplay(edited(version1, { 'recording.rules': rules }))).toMatchObject({
    replay: { settings: { seed: 's0' }, recording: { rules, waves: [{ wave: 1 }, { wave: 2 }, { wave: 3 }] } },
  })
})

test.each<[string, Record<string, unknown>, string]>([
  ['its records gone', { 'recording.waves': [] }, 'recording.waves'],
  ['its commands gone', { 'recording.commands': [] }, 'recording.waves'],
  ['waves out of order', { 'recording.waves.1.wave': 3 }, 'recording.waves[1].wave'],
  ['half a coordinate', { 'recording.commands.0.at.r': 0.5 }, 'recording.commands[0].at.r'],
  ['an unknown difficulty', { 'settings.difficulty': 'brutal' }, 'settings.difficulty'],
  ['an unknown mode', { 'settings.mode': 'chess' }, 'settings.mode'],
])('a replay with %s is damaged', (_, changes, path) => {
  expect(decodeReplay(edited(version1, changes))).toEqual({ problem: { code: 'damaged', path } })
})

// Only opened: playing it would tie this test to the campaign's balance.
test("a version 1 replay of a campaign opens with each of the campaign's commands", () => {
  const types = ['setPriority', 'reroll', 'wish', 'downgrade', 'buyMiner', 'craft']
  expect(decodeReplay(readFileSync('tests/fixtures/campaign-replay-v1.json', 'utf8'))).toMatchObject({
    replay: {
      settings: { mode: 'campaign', difficulty: 'easy' },
      recording: {
        assisted: true,
        commands: expect.arrayContaining(types.map((type) => expect.objectContaining({ type }))),
      },
    },
  })
})
