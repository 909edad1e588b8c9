import { describe, expect, it } from 'vitest'
import { finalise } from '../../src/match/endings'
import type { Action } from '../../src/match/match'
import { aMatch, type TestMatch } from '../support/aMatch'

const SURRENDER: Action = { type: 'surrender' }

/** With no towers each of wave 1's ten enemies takes 10 health, on every field in the same tick. */
function bareFields(...healths: number[]): TestMatch {
  const game = aMatch('survivor', healths.length).cleared()
  healths.forEach((health, seat) => game.player(seat, { health }).skip(seat))
  return game.fight()
}

describe('last survivor', () => {
  it('is a draw when the last fall in one tick', () => {
    const { result } = bareFields(100, 100).match
    expect(result).toMatchObject({ ending: 'draw', winner: null })
    expect(result.reports).toMatchObject(Array(2).fill({ place: 1, outcome: 'draw', cause: 'overrun', leaks: 10 }))
  })

  it.each([
    [[10, 30, 30, 80], [4, 2, 2, 1], 3],
    [[80, 30, 10, 30], [1, 2, 4, 2], 0],
    [[30, 80, 30, 10], [2, 1, 2, 4], 1],
    [[25, 21, 50, 30], [2, 2, 1, 2], 2],
    [[50, 10, 41], [1, 3, 1], null],
    [[10, 41, 50], [3, 1, 1], null],
  ])('with health %j gives the places %j', (healths, places, winner) => {
    const game = bareFields(...healths)
    expect([game.places, game.match.result.winner]).toEqual([places, winner])
  })

  it('stops the winner where the last rival fell', () => {
    const [winner, loser] = bareFields(30, 80).match.result.reports
    expect(winner).toMatchObject({ seat: 1, outcome: 'won', cause: null, health: 50, leaks: 3, wavesCleared: 0 })
    expect(loser).toMatchObject({ seat: 0, outcome: 'lost', cause: 'overrun', health: 0, ended: winner.ended })
  })

  it('goes on without its creator, who can change nothing more', () => {
    const game = aMatch('survivor', 3).ask(0, SURRENDER)
    expect([game.match.stage, game.alive, game.places[0]]).toEqual(['build', [1, 2], 3])
    expect(game.refusalOf(0, { type: 'play', command: { type: 'endBuild' } })).toEqual({ code: 'eliminated' })
    expect(game.pass(60_000).statuses).toEqual(['out', 'fighting', 'fighting'])
  })

  it('is won by the one whom three leave', () => {
    const game = aMatch('survivor', 4).ask(3, SURRENDER).ask(0, SURRENDER).pass(60_000).ask(1, SURRENDER)
    expect([game.places, game.match.result.ending]).toEqual([[3, 2, 1, 4], 'winner'])
    expect(game.refusalOf(2, SURRENDER)).toEqual({ code: 'matchOver' })
  })

  it('opens the next round when the only one still fighting surrenders', () => {
    const game = aMatch('survivor', 3).cleared().fortify(0).fortify(1).skip(0, 1, 2)
    game.passUntil(() => game.statuses[1] === 'waiting').ask(2, SURRENDER)
    expect([game.match.wave, game.statuses]).toEqual([2, ['choosing', 'choosing', 'out']])
  })

  it('goes from wave 50 to 51 unasked, with towers, gold and the campaign to its credit', () => {
    const game = aMatch('survivor', 2).cleared().atWave(50)
    for (const seat of [0, 1]) {
      const totals = { ...game.run(seat).player.totals, wavesCleared: 49 }
      game.tower(seat, 'TO', 5, 5, { stars: 3 }).player(seat, { totals, gold: 70, health: 130 }).skip(seat)
    }
    expect(game.fight().match).toMatchObject({ stage: 'build', wave: 51 })
    expect(game.run(0)).toMatchObject({ phase: { name: 'build', wave: 51 }, player: { gold: 70, health: 30 } })
    expect(game.run(0).board.towers).toMatchObject([{ kind: 'TO', stars: 3 }])
    expect(game.ask(1, SURRENDER).seat(1).report).toMatchObject({ campaignCleared: true, wavesCleared: 50 })
  })

  it('ends with no winner at the technical limit', () => {
    const game = aMatch('survivor', 3).cleared().atWave(200).ask(2, SURRENDER)
    for (const seat of [0, 1]) game.player(seat, { health: 130 }).skip(seat)
    expect(game.fight().match.result).toMatchObject({ ending: 'limit', winner: null, wave: 200 })
    expect(game.match.seats.map(({ report }) => report.outcome)).toEqual(['unfinished', 'unfinished', 'lost'])
  })
})

describe('a match that nobody is connected to', () => {
  it('stands still, and is abandoned after five minutes with no winner', () => {
    const game = aMatch('survivor', 2).player(0, { health: 1 }).pass(60_000)
    game.present.clear()
    expect(game.pass(299_999).match).toMatchObject({ stage: 'wave', clock: { tick: 0 } })
    expect(game.pass(1).match.result).toMatchObject({ ending: 'abandoned', winner: null })
    expect(game.places).toEqual([null, null])
  })

  it('gets five new minutes after a visit', () => {
    const game = aMatch('survivor', 2)
    game.present.clear()
    game.pass(299_000).present.add(1)
    game.pass(10).present.clear()
    expect(game.pass(299_000).match.stage).toBe('build')
  })
})

describe('the result', () => {
  const played = () =>
    aMatch('survivor', 2).cleared().fortify(0).player(1, { health: 300 }).skip(0, 1).fight().player(0, { gold: 250 })

  it('has a full report for each player', () => {
    const game = played().play(0, { type: 'wish', kind: 'TA' }).place(0, 0, 9).ask(1, SURRENDER)
    const { reports, ...result } = game.match.result
    expect(result).toMatchObject({
      match: 'ABCDEF',
      mode: 'survivor',
      profile: 'last-survivor-equal-v1',
      trust: 'server_casual',
      keyHash: game.match.keyHash,
      ending: 'winner',
      winner: 0,
      wave: 2,
    })
    // Ten kills are 50 gold and 100 experience, which is level 2.
    expect(reports).toMatchObject([
      {
        name: 'Orihime',
        place: 1,
        outcome: 'won',
        cause: null,
        wavesCleared: 1,
        health: 100,
        level: 2,
        kills: 10,
        stones: 1,
        mvp: { kind: 'TO', quality: 1 },
        economy: { shared: false, earned: 50, spent: 200, left: 50 },
      },
      { name: 'Hikoboshi', place: 2, cause: 'surrendered', ended: { wave: 2, tick: 0 }, health: 200, mvp: null },
    ])
    expect(reports[0].towers.map(({ kind }) => kind).sort()).toEqual(['MINER', 'MINER', ...Array(6).fill('TO')])
    expect(reports[0].damage).toBe(reports[0].towers.reduce((sum, { damage }) => sum + damage, 0))
  })

  it('is given once, however often the match is finalised', () => {
    const game = played().ask(1, SURRENDER)
    expect(finalise(game.match, 'abandoned')).toEqual({ match: game.match, news: [] })
    expect(game.pass(400_000).log.filter(({ type }) => type === 'over')).toHaveLength(1)
  })

  it('of a technical stop names no winner', () => {
    expect(finalise(played().match, 'fault').match.result).toMatchObject({ ending: 'fault', winner: null })
  })
})
