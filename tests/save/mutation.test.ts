import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { randomBot } from '../../src/bot/randomBot'
import { seededDraws } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { playReplay } from '../../src/rules/replay'
import { decodeReplay, encodeReplay } from '../../src/save/replayFile'
import { decodeSave, encodeSave, type SavedGame } from '../../src/save/saveFile'
import { mutated } from './edits'
import { afterCommand, afterRewind, afterWave, momentsOf } from './games'

const draws = seededDraws('mutation')
const moments = momentsOf('s0', 2)

/** Plays to the end of the round's wave, and saves again. */
function playOn(loaded: SavedGame): void {
  const random = draws('bot')
  let game = loaded
  while (['build', 'select'].includes(game.run.phase.name)) game = afterCommand(game, randomBot(game.run, random))
  encodeSave(game.run.phase.name === 'wave' ? afterWave(game) : game)
}

test.each(['build', 'select', 'wave'])('a mutated save from the %s phase is refused or plays on', (phase) => {
  const text = encodeSave(required(moments.findLast(({ run }) => run.phase.name === phase)))
  const fates = new Set<string>()
  for (let attempt = 0; attempt < 90; attempt++) {
    const decoded = decodeSave(mutated(text, draws(phase, attempt)))
    if ('game' in decoded) playOn(decoded.game)
    fates.add('game' in decoded ? 'played' : decoded.problem.code)
  }
  expect([...fates]).toEqual(expect.arrayContaining(['played', 'damaged']))
})

test('a mutated campaign save is refused, or can be rewound and saved', () => {
  const text = readFileSync('tests/fixtures/campaign-save-v1.json', 'utf8')
  const fates = new Set<string>()
  for (let attempt = 0; attempt < 90; attempt++) {
    const decoded = decodeSave(mutated(text, draws('campaign', attempt)))
    if ('game' in decoded) encodeSave(afterRewind(decoded.game))
    fates.add('game' in decoded ? 'rewound' : decoded.problem.code)
  }
  expect([...fates]).toEqual(expect.arrayContaining(['rewound', 'damaged']))
})

test('a mutated replay is refused or gets a verdict', () => {
  const { run, recording } = required(moments.at(-1))
  const text = encodeReplay({ settings: run.settings, recording })
  const fates = new Set<string>()
  for (let attempt = 0; attempt < 400; attempt++) {
    const decoded = decodeReplay(mutated(text, draws('replay', attempt)))
    fates.add('replay' in decoded ? playReplay(decoded.replay).verdict : decoded.problem.code)
  }
  expect([...fates]).toEqual(expect.arrayContaining(['damaged', 'differs', 'refused']))
})
