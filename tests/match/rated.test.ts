import { expect, test } from 'vitest'
import { join } from '../../src/match/lobby'
import { accountOf, accountPlayer } from '../../src/match/seats'
import { viewOf } from '../../src/match/views'
import { aMatch } from '../support/aMatch'
import { aRatedLobby, aRatedMatch } from '../support/aRatedMatch'

const SURRENDER = { type: 'surrender' } as const

test('only an account may sit down', () => {
  const { match } = aRatedLobby(1)
  expect(join(match, 'a'.repeat(64), 'Guest')).toEqual({ refusal: { code: 'signInFirst' } })
  expect(join(match, accountPlayer('7'), 'Vega')).toMatchObject({ match: { seats: [{ id: 0 }, { name: 'Vega' }] } })
  expect([accountPlayer('7'), 'a'.repeat(64), null].map(accountOf)).toEqual(['7', undefined, undefined])
})

test('an account cannot be its own rival', () => {
  const { match } = aRatedLobby(1)
  expect(join(match, accountPlayer('Orihime'), 'Twin')).toEqual({ match, news: [] })
})

test('there are no bots and no co-op, and a change of speed leaves it rated', () => {
  const lobby = aRatedLobby(2)
  expect(lobby.refusalOf(0, { type: 'addBot' })).toEqual({ code: 'notInRated' })
  expect(lobby.refusalOf(0, { type: 'configure', mode: 'coop', speed: 1 })).toEqual({ code: 'notInRated' })
  lobby.ask(0, { type: 'configure', mode: 'survivor', speed: 4 })
  expect(lobby.match.setup).toMatchObject({ speed: 4, rated: true })
})

test('the result says whether it was rated', () => {
  const results = [aRatedMatch(2), aMatch('survivor', 2)].map((game) => game.ask(0, SURRENDER).match.result?.trust)
  expect(results).toEqual(['server_rated', 'server_casual'])
})

test('one who has lost the connection is played for, and can still lose', () => {
  const game = aRatedMatch(2).cleared().fortify(0).player(1, { health: 1 }).skip(0, 1)
  game.present.delete(1)
  expect(game.fight().places).toEqual([1, 2])
})

test('even at the end a view has neither the key nor an account', () => {
  const { match, key, present } = aRatedMatch(2).ask(0, SURRENDER)
  const view = JSON.stringify(viewOf(match, 0, present))
  expect(view).toContain(match.keyHash)
  expect(view).not.toMatch(new RegExp(`${key}|account:`))
})
