import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { hex, neighboursOf } from '../../src/lib/hex'
import { required } from '../../src/lib/required'
import { newTower } from '../../src/rules/build/towers'
import type { Command } from '../../src/rules/commands'
import { RULES_VERSION } from '../../src/rules/recording'
import { MAX_SEED_LENGTH } from '../../src/save/limits'
import { decodeSave, encodeSave } from '../../src/save/saveFile'
import { edited } from './edits'
import { afterCommand, afterWave, loaded, momentsOf, newGame, reloaded } from './games'

const start = newGame({ mode: 'classic', seed: 'saves' })
const { at: oreHex } = required(start.run.board.ore[0])
const eastOfOre = hex(oreHex.q + 1, oreHex.r)
const besideBoth = hex(oreHex.q, oreHex.r + 1)

// A miner on ore and one gem beside it, kept and linked.
const stones: Command[] = [oreHex, eastOfOre].map((at) => ({ type: 'place', at }))
const selecting = afterCommand(stones.reduce(afterCommand, start), { type: 'endBuild' })
const midWave = { ...afterCommand(selecting, { type: 'startWave' }), tick: 45 }
const text = encodeSave(midWave)

describe('a save', () => {
  test('gives back the very game, at every moment of a run', () => {
    for (const game of momentsOf('s0', 2)) expect(reloaded(game)).toEqual(game)
  })

  test('keeps its place in a wave', () => {
    expect(loaded(text)).toEqual(midWave)
  })

  test('keeps a lost run', () => {
    const undefended = afterCommand(afterCommand(start, { type: 'endBuild' }), { type: 'startWave' })
    const doomed = { ...undefended, run: { ...undefended.run, board: { ...undefended.run.board, ore: [] } } }
    expect(reloaded(afterWave(doomed)).run.phase.name).toBe('lost')
  })

  test("keeps Practice's commands and a dragged link", () => {
    const commands: Command[] = [
      { type: 'toggleInvulnerable' },
      { type: 'conjure', kind: 'MINER', at: oreHex },
      { type: 'conjure', kind: 'RANDOM', at: eastOfOre },
      { type: 'conjure', kind: 'LIGHTHOUSE', at: besideBoth },
      { type: 'relink', at: besideBoth, to: eastOfOre },
    ]
    const game = commands.reduce(afterCommand, newGame({ mode: 'practice', seed: 'saves' }))
    expect(game.run.board.dragged).toEqual([[1, 2]])
    expect(reloaded(game)).toEqual(game)
  })

  test('holds a seed of any script, up to the longest', () => {
    const seed = '七夕 "звезда"\n'.padEnd(MAX_SEED_LENGTH, '[')
    expect(reloaded(newGame({ mode: 'classic', seed })).run.settings.seed).toBe(seed)
  })

  test('whose counters stand at their limit can be played on and saved', () => {
    const full = loaded(edited(text, { 'run.player.experience': 1e9, 'run.player.totals.ticks': 1e9 }))
    expect(reloaded(afterWave(full)).run.player).toMatchObject({ experience: 1e9, totals: { ticks: 1e9 } })
  })

  test('is not written if it could not be read', () => {
    expect(() => encodeSave({ ...start, tick: 5 })).toThrow(/tick/)
    expect(() => encodeSave({ ...midWave, tick: NaN })).toThrow(/tick/)
  })

  test('of version 1 still loads', () => {
    const { run } = loaded(readFileSync('tests/fixtures/save-v1.json', 'utf8'))
    expect(run.settings).toEqual({ mode: 'classic', seed: 's0', difficulty: 'normal' })
    expect(run.phase).toMatchObject({ name: 'wave', wave: 3 })
    expect(run.board.nextTowerId).toBe(15)
  })

  test('of a campaign in version 1 still loads', () => {
    const { run, roundStart, recording } = loaded(readFileSync('tests/fixtures/campaign-save-v1.json', 'utf8'))
    expect(run.settings).toMatchObject({ mode: 'campaign', difficulty: 'easy' })
    expect(run).toMatchObject({ player: { wish: 'NU' }, board: { mostAuras: 3 } })
    expect(Object.values(run.player.totals.bought)).not.toContain(0)
    expect(run.board.towers.some(({ quality, stars }) => quality > 1 && stars > 0)).toBe(true)
    expect([run.phase.name, roundStart.phase.name, recording.assisted]).toEqual(['wave', 'build', true])
  })
})

describe('a save from other rules', () => {
  const other = RULES_VERSION + 1

  test('restarts its wave, and its recording can no longer be replayed', () => {
    const game = loaded(edited(text, { rules: other, 'recording.rules': other }))
    expect(game).toEqual({ ...midWave, recording: { ...midWave.recording, rules: null }, tick: 0 })
  })

  test('is linked by the present rules', () => {
    expect(loaded(edited(text, { rules: other, 'run.board.links': [] })).run.board.links).toEqual([[0, 1]])
  })

  test('keeps its place in a wave once it is saved again, until the rules change once more', () => {
    const savedAgain = encodeSave({ ...midWave, recording: { ...midWave.recording, rules: null } })
    expect(loaded(savedAgain).tick).toBe(45)
    expect(loaded(edited(savedAgain, { rules: other })).tick).toBe(0)
  })
})

describe('a damaged save names the place', () => {
  const { board } = midWave.run
  const wallsAroundCheckpoint = neighboursOf(required(board.map.checkpoints[0])).map((at, id) =>
    newTower(id, { kind: 'WALL', at }),
  )

  test.each<[string, Record<string, unknown>, string]>([
    ['a missing part', { 'run.player': undefined }, 'run.player'],
    ['an unknown kind', { 'run.board.towers.1.kind': 'XX' }, 'run.board.towers[1].kind'],
    ['a far coordinate', { 'run.board.towers.1.at.q': 256 }, 'run.board.towers[1].at.q'],
    ['endless experience', { 'run.player.experience': 1e15 }, 'run.player.experience'],
    ['a seed too long', { 'run.settings.seed': 'x'.repeat(MAX_SEED_LENGTH + 1) }, 'run.settings.seed'],
    ['a million wrong tiles', { 'run.board.map.tiles': Array(1e6).fill(0) }, 'run.board.map.tiles'],
    ['a tile given twice', { 'run.board.map.tiles.5': board.map.tiles[4] }, 'run.board.map.tiles[5]'],
    ['an exit at the entry', { 'run.board.map.exit': board.map.entry }, 'run.board.map'],
    ['no checkpoints', { 'run.board.map.checkpoints': [] }, 'run.board.map.checkpoints'],
    ['ore over its capacity', { 'run.board.ore.2.reserve': 999 }, 'run.board.ore[2]'],
    ['two ores on a hex', { 'run.board.ore.1.at': oreHex }, 'run.board.ore[1]'],
    ['endless ore', { 'run.board.ore.0.capacity': 1e9 }, 'run.board.ore'],
    ['a tower at sea', { 'run.board.towers.1.at': hex(30, 0) }, 'run.board.towers[1]'],
    ['two towers on a hex', { 'run.board.towers.1.at': oreHex }, 'run.board.towers[1]'],
    ['a tower on the exit', { 'run.board.towers.1.at': board.map.exit }, 'run.board.towers'],
    ['two towers with one id', { 'run.board.towers.1.id': 0 }, 'run.board.towers[0]'],
    ['an id that will be given again', { 'run.board.nextTowerId': 1 }, 'run.board.towers[1]'],
    ['ids about to run out', { 'run.board.nextTowerId': 1e6 }, 'run.board.nextTowerId'],
    ['a cut route', { 'run.board.towers': wallsAroundCheckpoint, 'run.board.nextTowerId': 6 }, 'run.board.towers'],
    ['a link to nothing', { 'run.board.links.0': [0, 7] }, 'run.board.links'],
    ['a link given twice', { 'run.board.links.1': [0, 1] }, 'run.board.links'],
    ['a missing link', { 'run.board.links': [] }, 'run.board.links'],
    ['a dragged link to nothing', { 'run.board.dragged': [[0, 7]] }, 'run.board.dragged'],
    ['a sixth stone to place', { 'run.phase.name': 'build', 'run.phase.stonesPlaced': 5 }, 'run.phase.stonesPlaced'],
    ['a marked stone that is none', { 'run.phase.name': 'select', 'run.phase.chosen': [7] }, 'run.phase.chosen'],
    ['no health in a run that goes on', { 'run.player.health': 0 }, 'run.player.health'],
    ['more waves cleared than reached', { 'run.player.totals.wavesCleared': 1 }, 'run.player.totals.wavesCleared'],
    ['a debug switch in Classic', { 'run.player.invulnerable': true }, 'run.player.invulnerable'],
    ['a sixth quality', { 'run.board.towers.1.quality': 6 }, 'run.board.towers[1].quality'],
    ['an eleventh star', { 'run.board.towers.1.stars': 11 }, 'run.board.towers[1].stars'],
    ['a debt', { 'run.player.gold': -1 }, 'run.player.gold'],
    ['a wish for a crafted tower', { 'run.player.wish': 'SILVER' }, 'run.player.wish'],
    ['a wave swollen beyond the rules', { 'run.player.extraEnemies': 9 }, 'run.player.extraEnemies'],
    ["a wave past the Daily's last", { 'run.settings.mode': 'daily', 'run.phase.wave': 21 }, 'run.phase.wave'],
    ['a rewind into another game', { 'roundStart.settings.seed': 'other' }, 'roundStart.settings'],
    ['a rewind into another round', { 'roundStart.phase.wave': 2 }, 'roundStart.phase'],
    ['a rewind into the wave itself', { roundStart: midWave.run }, 'roundStart.phase'],
    ['a rewind to a damaged board', { 'roundStart.board.ore.2.reserve': 999 }, 'roundStart.board.ore[2]'],
    ['a tick outside a wave', { 'run.phase.name': 'select' }, 'tick'],
    ['a wave that its recording never reached', { 'run.phase.wave': 4, 'roundStart.phase.wave': 4 }, 'recording.waves'],
    ['a wave that was never started', { 'recording.commands': [] }, 'recording.commands'],
    ['an unknown command', { 'recording.commands.0.type': 'win' }, 'recording.commands[0].type'],
  ])('%s', (_, changes, path) => {
    expect(decodeSave(edited(text, changes))).toEqual({ problem: { code: 'damaged', path } })
  })
})
