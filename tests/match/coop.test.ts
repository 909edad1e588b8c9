import { describe, expect, it } from 'vitest'
import { TEAM_HEALTH } from '../../src/content/online'
import { hex } from '../../src/lib/hex'
import type { Action } from '../../src/match/match'
import type { Command } from '../../src/rules/commands'
import { suppliesOf } from '../../src/rules/energy/supply'
import { wavePlan } from '../../src/rules/wavePlan'
import { aLobby, aMatch, type TestMatch } from '../support/aMatch'

const SURRENDER: Action = { type: 'surrender' }
const team = (players = 2) => aMatch('coop', players).cleared().atWave(5)
const refusal = (game: TestMatch, seat: number, command: Command) => game.refusalOf(seat, { type: 'play', command })
const owners = (game: TestMatch) => game.match.fields[0].board.towers.map(({ owner }) => owner ?? '-').join('')

describe('in co-op', () => {
  it('each places five and keeps two, and the walls are everybody’s', () => {
    const game = team().placeFive(0, 0, 3).placeFive(1, 0, 5)
    expect(owners(game)).toBe('0000011111')
    expect(owners(game.finish(1))).toBe('0000011---')
    expect(game.stones(0)).toHaveLength(5)
    expect(owners(game.finish(0))).toBe('00---11---')
  })

  it('the first to a hex has it, and the second keeps their stone', () => {
    const game = team().place(0, 2, 2)
    expect(refusal(game, 1, { type: 'place', at: hex(2, 2) })).toEqual({ code: 'notYours' })
    expect(game.run(1).phase.stonesPlaced).toBe(0)
  })

  it('the first to the last gold has it', () => {
    const game = team().player(0, { gold: 250 }).play(1, { type: 'wish', kind: 'TA' })
    expect(refusal(game, 0, { type: 'wish', kind: 'TO' })).toEqual({ code: 'cannotAfford', price: 200, gold: 50 })
    expect([0, 1].map((seat) => game.run(seat).player.wish)).toEqual([null, 'TA'])
  })

  it('a reroll leaves a teammate’s stones alone', () => {
    const game = team().player(0, { gold: 300 }).placeFive(0, 0, 3).placeFive(1, 0, 5)
    const before = [game.stones(0), game.stones(1)]
    game.play(1, { type: 'reroll' })
    expect(game.stones(0)).toEqual(before[0])
    expect(game.stones(1)).not.toEqual(before[1])
  })

  it.each<Command>([
    { type: 'remove', at: hex(1, 1) },
    { type: 'setPriority', at: hex(1, 1), priority: 'first' },
    { type: 'relink', at: hex(1, 1), to: hex(2, 1) },
    { type: 'craft', at: hex(1, 1), others: [hex(2, 1)] },
    { type: 'craft', at: hex(2, 1), others: [hex(1, 1)] },
  ])('nobody may $type a teammate’s tower', (command) => {
    const game = team().tower(0, 'TO', 1, 1).tower(1, 'TO', 2, 1)
    if (command.type === 'craft') game.play(1, { type: 'endBuild' })
    expect(refusal(game, 1, command)).toEqual({ code: 'notYours' })
  })

  it('a stone or a bought miner on a common wall is its maker’s', () => {
    const game = team().player(0, { gold: 250 }).tower(0, 'WALL', 1, 1).tower(0, 'WALL', 2, 1)
    expect(owners(game.play(0, { type: 'buyMiner', at: hex(1, 1) }).place(1, 2, 1))).toBe('01')
  })

  it('one’s ore powers another’s gem, and each is credited with their own towers', () => {
    const game = team().fortify(0).tower(1, 'TO', -18, 7, { stars: 1e15 })
    expect(suppliesOf(game.run(1).board).has(game.at(1, -18, 7).id)).toBe(true)
    game.skip(0, 1).fight().ask(1, SURRENDER).ask(0, SURRENDER)
    const { ending, reports } = game.match.result
    expect(ending).toBe('lost')
    expect(reports.map(({ towers }) => towers.length)).toEqual([7, 1])
    expect(reports[0].kills + reports[1].kills).toBe(10)
    expect(reports[1].kills).toBe(reports[1].towers[0].kills)
    expect(reports.map(({ economy }) => economy)).toEqual(
      Array(2).fill({ shared: true, earned: 50, spent: 0, left: 50 }),
    )
  })

  it('enemies grow with the team', () => {
    const healths = [1, 2, 3, 4].map((players) => wavePlan(team(players).run(0)).spec.health)
    expect(healths).toEqual(TEAM_HEALTH.map((factor) => Math.round(factor * healths[0])))
    expect(new Set(healths).size).toBe(4)
  })

  it('all lose together, and all win together at wave 50', () => {
    expect(team().skip(0, 1).fight().match.result).toMatchObject({ ending: 'lost', winner: null })
    const { result } = team().atWave(50).player(0, { health: 101 }).skip(0, 1).fight().match
    expect(result).toMatchObject({ ending: 'won', reports: Array(2).fill({ outcome: 'won', place: null }) })
  })

  it('a leaver’s towers pass to the team, their stones become walls, and the enemies are a smaller team’s', () => {
    const game = team().tower(1, 'TO', 1, 1).place(1, 2, 1).ask(1, SURRENDER)
    expect(game.run(0).board.towers).toMatchObject([{ kind: 'TO' }, { kind: 'WALL', fresh: false }])
    expect(owners(game)).toBe('--')
    expect(wavePlan(game.run(0))).toEqual(wavePlan(team(1).run(0)))
  })

  it('one who leaves in a wave is taken off the field after it', () => {
    const game = team().fortify(1).skip(0, 1).pass(3000).pass(500).ask(1, SURRENDER).fight()
    expect([game.match.wave, game.match.fields[0].hands.length, owners(game)]).toEqual([6, 1, '-------'])
  })

  it('bots do not play on alone', () => {
    const game = aLobby('coop', 1).ask(0, { type: 'addBot' }).ask(0, { type: 'setReady', ready: true })
    expect(game.ask(0, { type: 'start' }).ask(0, SURRENDER).match.result.ending).toBe('lost')
  })
})
