import { describe, expect, it } from 'vitest'
import { hex } from '../../src/lib/hex'
import type { Action } from '../../src/match/match'
import { passTime } from '../../src/match/passTime'
import { pulseOf } from '../../src/match/table'
import { newTower } from '../../src/rules/build/towers'
import { oreAt } from '../../src/rules/energy/ore'
import { suppliesOf } from '../../src/rules/energy/supply'
import { aMatch, type TestMatch } from '../support/aMatch'

const PLACE: Action = { type: 'play', command: { type: 'place', at: hex(3, 7) } }
const rivals = (players = 2, options = {}) => aMatch('survivor', players, options).cleared()
const isWall = (game: TestMatch) => game.run(0).board.towers.map(({ kind }) => kind === 'WALL')

describe('the clock', () => {
  it.each([1, 4])('gives 60 real seconds at speed %i', (speed) => {
    const game = rivals(2, { speed }).pass(59_999)
    expect(game.match.stage).toBe('build')
    expect(game.pass(1).match.stage).toBe('wave')
    expect(game.pass(1000).match.clock.tick).toBe(30 * speed)
  })

  it('counts down 3 seconds once all are ready', () => {
    const game = rivals().pass(10_000).skip(0)
    expect([game.match.clock.left, game.statuses]).toEqual([50_000, ['ready', 'choosing']])
    expect(game.skip(1).pass(2999).match.stage).toBe('build')
    expect(game.pass(1).statuses).toEqual(['fighting', 'fighting'])
  })

  it('is not restarted by a second press, and never lengthened by the countdown', () => {
    const game = rivals().skip(0, 1).pass(2000)
    expect(game.refusalOf(1, { type: 'play', command: { type: 'startWave' } })).toEqual({ code: 'boardLocked' })
    expect(game.match.clock.left).toBe(1000)
    expect(rivals().pass(59_000).skip(0, 1).match.clock.left).toBe(1000)
  })

  it('counts down when the only one not ready surrenders', () => {
    expect(rivals(3).skip(0, 1).ask(2, { type: 'surrender' }).match.clock.left).toBe(3000)
  })

  it('runs on while one player is away', () => {
    const game = rivals()
    game.present.delete(0)
    expect(game.pass(60_000).match.stage).toBe('wave')
  })
})

describe('when time runs out the server', () => {
  it('puts the miner on ore, the rest by the network, keeps the earliest and buys nothing', () => {
    const game = rivals().player(0, { gold: 900 }).pass(60_000)
    const { board, player } = game.run(0)
    expect(board.towers[0].kind).toBe('MINER')
    expect(oreAt(board.ore, board.towers[0].at)).toBeDefined()
    expect(isWall(game)).toEqual([false, false, true, true, true])
    expect(suppliesOf(board).has(board.towers[1].id)).toBe(true)
    expect(player.gold).toBe(900)
  })

  it('keeps what was marked, and fills up with the earliest', () => {
    const game = rivals()
      .atWave(5)
      .placeFive(0, 0, 3)
      .play(0, { type: 'toggleKeep', at: hex(3, 3) })
    expect(isWall(game.pass(60_000))).toEqual([false, true, true, false, true])
  })

  it('on a full field makes walls of the stones, and seals no route', () => {
    const game = rivals().atWave(5)
    // A corridor from the entry through one checkpoint to the exit, with two bays.
    const corridor = [0, 1, 2, 3, 4].map((q) => hex(q, 0))
    const map = {
      tiles: [...corridor, hex(1, 1), hex(3, -1)],
      entry: hex(0, 0),
      checkpoints: [hex(2, 0)],
      exit: hex(4, 0),
    }
    game.edit(0, (field) => ({ ...field, board: { ...field.board, map, ore: [] } }))
    expect(game.place(0, 1, 1).pass(60_000).run(0).board.towers).toEqual([
      newTower(24, { kind: 'WALL', at: hex(1, 1) }),
      newTower(25, { kind: 'WALL', at: hex(3, -1) }),
    ])
  })
})

it('a player may skip the five, which takes nothing from a rival', () => {
  const game = rivals().skip(0).pass(60_000)
  expect([0, 1].map((seat) => game.run(seat).board.towers.length)).toEqual([0, 5])
})

describe('a request', () => {
  it('that is repeated does nothing', () => {
    const game = rivals().ask(0, PLACE).place(0, 4, 7)
    const { acked } = game.seat(0)
    for (const id of [acked, acked - 1]) expect(game.attempt(0, PLACE, { id })).toEqual({ match: game.match, news: [] })
  })

  it.each([4, 6])('for turn %i is refused in turn 5', (turn) => {
    expect(rivals().atWave(5).refusalOf(0, PLACE, { turn })).toEqual({ code: 'lateCommand' })
  })

  it('cannot reach for the tools of Practice', () => {
    const command = { type: 'conjure', kind: 'LIGHTHOUSE', at: hex(1, 1) } as const
    expect(rivals().refusalOf(0, { type: 'play', command })).toEqual({ code: 'practiceOnly' })
  })
})

describe('a wave', () => {
  const unequal = () => rivals().fortify(0).player(1, { health: 500 }).skip(0, 1).pass(3000)

  it('keeps a quick field locked until the slow one is done, and then opens the round to both', () => {
    const game = unequal()
    game.passUntil(() => game.statuses[0] === 'waiting')
    expect([game.statuses[1], game.match.wave]).toEqual(['fighting', 1])
    expect(game.refusalOf(0, PLACE)).toEqual({ code: 'boardLocked' })
    expect(game.refusalOf(0, PLACE, { turn: 2 })).toEqual({ code: 'lateCommand' })

    game.passUntil(() => game.match.stage === 'build')
    expect([game.statuses, game.match.wave]).toEqual([['choosing', 'choosing'], 2])
    // Ten kills at 5 gold; ten leaks share a wave's 100 harm.
    expect([0, 1].map((seat) => game.run(seat).player.gold)).toEqual([50, 0])
    expect(pulseOf(game.match)).toEqual({ left: 60_000, tick: 0, health: [100, 400] })
  })

  it('ends the same however the time is sliced', () => {
    const [fine, coarse] = [17, 100_000].map((step) => {
      const game = unequal()
      return game.passUntil(() => game.match.stage === 'build', step).match.fields
    })
    expect(coarse).toEqual(fine)
  })

  it('goes on the same from a stored copy, and from an earlier state after a failed write', () => {
    const game = unequal().pass(4000)
    const before = game.match
    const ahead = passTime(before, 20_000, game)
    expect(ahead.news).toMatchObject([{ type: 'waveEnded', field: 0 }])
    expect(passTime(before, 20_000, game)).toEqual(ahead)
    expect(passTime(JSON.parse(JSON.stringify(before)), 20_000, game)).toEqual(ahead)
  })
})
