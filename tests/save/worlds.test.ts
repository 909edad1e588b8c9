import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { keeperOf, treasureOf } from '../../src/rules/keeper/keeper'
import { newTower } from '../../src/rules/build/towers'
import { decodeSave, encodeSave } from '../../src/save/saveFile'
import { edited } from './edits'
import { afterCommand, loaded, newGame, reloaded } from './games'

describe.each(['cavern', 'river'] as const)('a save in the %s', (world) => {
  const start = newGame({ mode: 'campaign', seed: 'saves', world })
  const treasure = required(treasureOf(start.run.board))
  const game = afterCommand(start, { type: 'walk', at: treasure })

  test('keeps the keeper underground, and the treasure taken', () => {
    expect(reloaded(game)).toEqual(game)
    expect(keeperOf(reloaded(game).run.board).z).toBe(-1)
    expect(treasureOf(reloaded(game).run.board)).toBeUndefined()
  })

  test('of version 1 opens', () => {
    const { run } = loaded(readFileSync(`tests/fixtures/${world}-save-v1.json`, 'utf8'))
    expect([run.settings.world, keeperOf(run.board).z, run.player.gold]).toEqual([world, -1, 50])
  })

  test.each([
    ['run.board.keeper', hex(0, 0, 1), 'run.board.keeper'],
    ['run.board.map.terrain.treasure', hex(0, 0, -1), 'run.board.map.terrain.treasure'],
    ['run.board.map.terrain.stairs.0.high', hex(0, 0), 'run.board.map.terrain.stairs[0]'],
    ['run.board.map.terrain', undefined, 'run.settings.world'],
    ['run.settings.world', 'moon', 'run.settings.world'],
    ['run.board.towers', [newTower(0, { kind: 'WALL', at: treasure })], 'run.board.towers[0]'],
  ])('with a wrong %s is refused, and the place is named', (field, value, path) => {
    const text = edited(encodeSave(game), { 'run.board.nextTowerId': 1, [field]: value })
    expect(decodeSave(text)).toEqual({ problem: { code: 'damaged', path } })
  })
})
