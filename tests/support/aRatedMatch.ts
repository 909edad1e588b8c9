import { join } from '../../src/match/lobby'
import { accountPlayer } from '../../src/match/seats'
import { aLobby, NAMES, type TestMatch } from './aMatch'

/** Its players are accounts whose ids are their names. */
export function aRatedLobby(players: number): TestMatch {
  const lobby = aLobby('survivor', 0)
  lobby.match = { ...lobby.match, setup: { ...lobby.match.setup, rated: true } }
  for (const [seat, name] of NAMES.slice(0, players).entries()) {
    lobby.take(join(lobby.match, accountPlayer(name), name)).present.add(seat)
  }
  return lobby
}

export function started(lobby: TestMatch): TestMatch {
  for (const { id } of lobby.match.seats) lobby.ask(id, { type: 'setReady', ready: true })
  return lobby.ask(0, { type: 'start' })
}

export const aRatedMatch = (players: number): TestMatch => started(aRatedLobby(players))
