import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { playReplay } from '../../src/rules/replay'
import { decodeReplay } from '../../src/save/replayFile'

// Three miners on the central vein, gems around them where the route crosses, a maze, and four crafts.
test('a recorded run of sensible play beats the boss', () => {
  const file = decodeReplay(readFileSync(new URL('../fixtures/sensible-run.json', import.meta.url), 'utf8'))
  if ('problem' in file) throw new Error(`The recording cannot be opened: ${JSON.stringify(file.problem)}`)

  const playback = playReplay(file.replay)
  expect(playback).toMatchObject({ verdict: 'matches', run: { settings: { mode: 'classic' }, phase: { name: 'won' } } })
  expect(playback).toHaveProperty('waves.9', expect.objectContaining({ wave: 10, kills: 1, leaks: 0 }))
})
