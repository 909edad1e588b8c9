import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { seededDraws } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { runBattle } from '../../src/rules/battle/stepBattle'
import { startBattle, waveResult } from '../../src/rules/battle/wave'
import { finishWave } from '../../src/rules/finishWave'
import { hashRun } from '../../src/rules/recording'
import type { SavedGame } from '../../src/save/saveFile'
import { afterCommand, afterWave, momentsOf, newGame, reloaded } from './games'

/** As the game does on loading: fast-forwards the wave to the saved tick. */
const battleOf = ({ run, tick }: SavedGame) => runBattle(startBattle(run, seededDraws(run.settings.seed)), tick)

test('saving and loading at any tick gives the same battle and the same final hash', () => {
  const modes = fc.constantFrom('classic', 'campaign')
  const property = fc.property(fc.string(), fc.nat(), fc.nat(), modes, (seed, anyWave, anyTick, mode) => {
    const moments = momentsOf(seed, 3, mode)
    const end = required(moments.at(-1))
    const starts = moments.filter(({ run }) => run.phase.name === 'wave')
    const index = anyWave % starts.length
    const saved = { ...required(starts[index]), tick: anyTick % required(end.recording.waves[index]).ticks }

    const resumed = reloaded(saved)
    const battle = battleOf(resumed)
    expect(battle.enemies).toEqual(battleOf(saved).enemies)

    let game = { ...resumed, run: finishWave(resumed.run, waveResult(resumed.run, runBattle(battle))).run }
    for (const command of end.recording.commands.slice(resumed.recording.commands.length)) {
      game = afterCommand(game, command)
      if (game.run.phase.name === 'wave') game = afterWave(game)
    }
    expect(hashRun(game.run)).toBe(hashRun(end.run))
  })
  fc.assert(property, { seed: 7, numRuns: 12 })
})

test('reloading gives the same stones, wherever they are put', () => {
  const kindsAlongRow = (r: number, between: (game: SavedGame) => SavedGame) => {
    let game = newGame({ mode: 'classic', seed: 'same stones' })
    for (let q = 0; q < 5; q++) game = afterCommand(between(game), { type: 'place', at: hex(q, r) })
    return game.run.board.towers.map((tower) => tower.kind)
  }
  const unsaved = kindsAlongRow(0, (game) => game)
  expect(new Set(unsaved).size).toBeGreaterThan(2)
  expect(kindsAlongRow(3, reloaded)).toEqual(unsaved)
})
