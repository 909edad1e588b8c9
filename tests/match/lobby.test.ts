import { describe, expect, it } from 'vitest'
import { join } from '../../src/match/lobby'
import type { Action } from '../../src/match/match'
import { cleanName } from '../../src/match/names'
import { tableOf } from '../../src/match/table'
import { aLobby, aMatch } from '../support/aMatch'

const READY: Action = { type: 'setReady', ready: true }
const START: Action = { type: 'start' }

describe('a lobby', () => {
  it.each([2, 3, 4])('starts last survivor for %i, each on a field of their own, all equal', (players) => {
    const { match } = aMatch('survivor', players)
    expect(match).toMatchObject({ stage: 'build', wave: 1, clock: { left: 60_000 } })
    expect(match.fields.map(({ hands }) => hands.map(({ seat }) => seat))).toEqual(
      [[0], [1], [2], [3]].slice(0, players),
    )
    for (const field of match.fields) expect({ ...field, hands: [] }).toEqual({ ...match.fields[0], hands: [] })
  })

  it.each([1, 4])('starts co-op for %i on one field', (players) => {
    expect(aMatch('coop', players).match.fields.map(({ hands }) => hands.length)).toEqual([players])
  })

  it('wants two for last survivor, and has no fifth seat', () => {
    expect(aLobby('survivor', 1).ask(0, READY).refusalOf(0, START)).toEqual({ code: 'tooFewPlayers', fewest: 2 })
    const full = aLobby('survivor', 4)
    expect(join(full.match, 'fifth', 'Altair')).toEqual({ refusal: { code: 'lobbyFull' } })
    expect(full.refusalOf(0, { type: 'addBot' })).toEqual({ code: 'lobbyFull' })
  })

  it('starts only when all are ready and connected', () => {
    const lobby = aLobby('survivor', 2).ask(0, READY)
    expect(lobby.refusalOf(0, START)).toEqual({ code: 'notAllReady' })
    lobby.ask(1, READY).present.delete(1)
    expect(lobby.refusalOf(0, START)).toEqual({ code: 'notAllHere' })
  })

  it.each<Action>([
    START,
    { type: 'close' },
    { type: 'addBot' },
    { type: 'removeSeat', seat: 2 },
    { type: 'configure', mode: 'coop', speed: 2 },
  ])('lets only its creator $type', (action) => {
    expect(aLobby('survivor', 3).refusalOf(1, action)).toEqual({ code: 'creatorOnly' })
  })

  it('asks the others again when the creator changes the game', () => {
    const lobby = aLobby('survivor', 2).ask(0, { type: 'addBot' }).ask(0, READY).ask(1, READY)
    lobby.ask(0, { type: 'configure', mode: 'coop', speed: 4 })
    expect(lobby.match.setup).toMatchObject({ mode: 'coop', speed: 4 })
    expect(lobby.statuses).toEqual(['ready', 'choosing', 'ready'])
  })

  it('marks a bot as such, and starts with it', () => {
    const lobby = aLobby('survivor', 1).ask(0, { type: 'addBot' }).ask(0, READY).ask(0, START)
    expect(tableOf(lobby.match, lobby.present).seats).toMatchObject([{ bot: false }, { bot: true, connected: true }])
  })

  it('gives a freed seat to the next comer, and starts with a gap in the seats', () => {
    const lobby = aLobby('survivor', 4).ask(1, { type: 'leave' }).ask(0, { type: 'removeSeat', seat: 2 })
    expect(lobby.join('Altair').match.seats.map(({ id, name }) => `${id} ${name}`)).toEqual([
      '0 Orihime',
      '1 Altair',
      '3 Vega',
    ])
    lobby.ask(0, READY).ask(1, READY).ask(3, READY).ask(0, START).cleared().place(3, 2, 2)
    expect(lobby.match.fields.map(({ board }) => board.towers.length)).toEqual([0, 0, 1])
  })

  it('takes nobody after the start, but takes its own players back', () => {
    const { match } = aMatch('survivor', 2)
    expect(join(match, 'stranger', 'Altair')).toEqual({ refusal: { code: 'alreadyStarted' } })
    expect(join(match, 'secret of Hikoboshi', '')).toEqual({ match, news: [] })
  })

  it.each(['close', 'leave'] as const)('ends with no result when its creator says %s', (type) => {
    const { match } = aLobby('survivor', 2).ask(0, { type })
    expect([match.stage, match.result]).toEqual(['closed', undefined])
    expect(join(match, 'stranger', 'Altair')).toEqual({ refusal: { code: 'matchOver' } })
  })

  it('cannot be closed once it has started', () => {
    expect(aMatch('survivor', 2).refusalOf(0, { type: 'close' })).toEqual({ code: 'alreadyStarted' })
  })
})

describe('a name', () => {
  const named = (...names: string[]) => {
    const lobby = aLobby('coop', names.length)
    for (const [seat, name] of names.entries()) lobby.ask(seat, { type: 'rename', name })
    return lobby
  }

  it.each([
    [
      ['Sam', 'sam', ' Sam '],
      ['Sam', 'sam 2', 'Sam 3'],
    ],
    [
      ['Sam 2', 'Sam', 'Sam'],
      ['Sam 2', 'Sam', 'Sam 3'],
    ],
    [
      ['Я'.repeat(20), 'Я'.repeat(20)],
      ['Я'.repeat(20), `${'Я'.repeat(18)} 2`],
    ],
  ])('is numbered if another seat has it: %j', (typed, shown) => {
    expect(named(...typed).match.seats.map(({ name }) => name)).toEqual(shown)
  })

  it('is numbered for a newcomer, and not for its own holder', () => {
    const { match } = named('Sam').ask(0, { type: 'rename', name: 'Sam' })
    expect(join(match, 'newcomer', 'Sam')).toMatchObject({ match: { seats: [{ name: 'Sam' }, { name: 'Sam 2' }] } })
  })

  it.each([
    ['\uFEFF  Орихимэ \r\n', 'Орихимэ'],
    ['a\t\u00A0 b', 'a b'],
    ['\u202Eevil\u0000', 'evil'],
    ['и\u0306', 'й'],
    ['<b>"x"</b>; --', '<b>"x"</b>; --'],
    ['🌠'.repeat(20), '🌠'.repeat(20)],
  ])('%j is kept as %j', (typed, kept) => {
    expect(cleanName(typed)).toBe(kept)
  })

  it.each(['', ' \n', '\u200B\u3164'])('%j is empty', (typed) => {
    expect(cleanName(typed)).toEqual({ refusal: { code: 'nameEmpty' } })
  })

  it('has twenty characters at most, and no tower of accents', () => {
    const tooLong = { refusal: { code: 'nameTooLong', most: 20 } }
    expect(cleanName('x'.repeat(21))).toEqual(tooLong)
    expect(cleanName(`x${'\u0301'.repeat(100)}`)).toEqual(tooLong)
  })
})
