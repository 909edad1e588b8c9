import { expect, test } from 'vitest'
import { plannerBot } from '../../src/bot/planner/planner'
import { playRun } from '../../src/bot/playRun'
import { hex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import type { Command } from '../../src/rules/commands'
import { playReplay } from '../../src/rules/replay'
import type { SavedGame } from '../../src/save/saveFile'
import { afterCommand, afterRewind, momentsAlong, momentsOf, newGame, reloaded } from '../save/games'

const IDLE_ROUND: Command[] = [{ type: 'endBuild' }, { type: 'startWave' }]
const lastOf = (moments: SavedGame[]) => required(moments.at(-1))
const assisted = (game: SavedGame) => ({ ...game, recording: { ...game.recording, assisted: true } })

function expectToReplay({ run, recording }: SavedGame): void {
  expect(playReplay({ settings: run.settings, recording })).toEqual({ verdict: 'matches', run, waves: recording.waves })
}

test('from any moment a rewind gives the game as that round opened, marked as assisted', () => {
  const moments = momentsOf('s0', 2, 'campaign')
  for (const game of moments) {
    const opening = required(moments.find(({ run }) => run.phase.wave === game.run.phase.wave))
    expect(afterRewind(game)).toEqual(assisted(opening))
  }
})

test('the stones are the same again, wherever they go', () => {
  const placed = (game: SavedGame, r: number) =>
    [0, 1, 2, 3, 4].reduce((next, q) => afterCommand(next, { type: 'place', at: hex(q, r) }), game)
  const kindsIn = ({ run }: SavedGame) => run.board.towers.map(({ kind }) => kind)
  const first = placed(newGame({ mode: 'campaign' }), 0)
  expect(kindsIn(placed(afterRewind(first), 3))).toEqual(kindsIn(first))
})

test('a lost run can be rewound, saved and played another way, and its replay verifies', () => {
  const start = newGame({ mode: 'campaign', seed: 's0' })
  const { commands } = playRun(start.run.settings, plannerBot(), 4).recording
  let game = lastOf(momentsAlong(start, commands))
  const towers = game.run.board.towers.map(({ at }): Command => ({ type: 'remove', at }))
  const lost = lastOf(momentsAlong(game, [...towers, ...IDLE_ROUND]))
  expect(lost.run.phase).toMatchObject({ name: 'lost', wave: 5 })

  game = lastOf(momentsAlong(reloaded(afterRewind(lost)), IDLE_ROUND))
  expect(game.run.player.totals.wavesCleared).toBe(5)
  expect(game.recording).toMatchObject({ assisted: true, commands: [...commands, ...IDLE_ROUND] })
  expectToReplay(game)
})

test('a rewind after playing on keeps the decision to play on; one from the victory takes back its wave', () => {
  const tenWaves: Command[] = [{ type: 'toggleInvulnerable' }, ...Array(10).fill(IDLE_ROUND).flat()]
  const won = lastOf(momentsAlong(newGame({ mode: 'practice' }), tenWaves))
  const playingOn = afterCommand(won, { type: 'playOn' })
  expect(afterRewind(afterCommand(playingOn, { type: 'endBuild' }))).toEqual(assisted(playingOn))
  expect(afterRewind(won).run.phase).toMatchObject({ name: 'build', wave: 10 })
  expectToReplay(afterRewind(won))
})
