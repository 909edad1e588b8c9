import { screen } from '@testing-library/react'
import { vi } from 'vitest'
// Loaded with the test's file, so that no wait on the screen is a wait for the compiler.
import '../../../../src/client/features/match/MatchBoard'
import '../../../../src/client/features/online/MatchScreen'
import * as transport from '../../../../src/client/features/online/connection/joinRoom'
import { keepName, keepSeat } from '../../../../src/client/features/online/guest'
import { ONLINE_VERSION, type Creation } from '../../../../src/match/protocol'
import { aLobby, type TestMatch } from '../../../support/aMatch'
import { openApp } from '../../support/app'
import { FakeServer } from './FakeServer'

export const CODE = 'ABCDEF'

/** Answers the page's requests as a server with one match would. A guest is known by their name. */
export function serve(game: TestMatch = aLobby('survivor', 0), origins: string[] = []): FakeServer {
  const server = new FakeServer(game)

  function answer(path: string, creation?: Creation): object {
    if (path === 'api/online') return { version: ONLINE_VERSION, origins }
    if (creation) {
      game.join(creation.name).ask(0, { type: 'configure', mode: creation.mode, speed: creation.speed })
      return { code: CODE }
    }
    if (path !== `api/matches/${CODE}`) return { refusal: { code: 'noSuchMatch' } }
    const { setup, stage, seats } = game.match
    return { code: CODE, mode: setup.mode, stage, creator: game.seat(0).name, seatsTaken: seats.length }
  }

  vi.stubGlobal('fetch', async (path: string, { body }: { body?: string }) =>
    Response.json(answer(path, body && JSON.parse(body))),
  )
  vi.spyOn(transport, 'joinRoom').mockImplementation((_code, { name }, listener) =>
    server.connect(`secret of ${name}`, name, listener),
  )
  return server
}

export async function visit(path: string): Promise<void> {
  history.pushState(null, '', `#${path}`)
  await openApp()
}

/** Opens the lobby as someone who has been in it before. */
export async function sitAs(name: string): Promise<void> {
  keepName(name)
  keepSeat(CODE)
  await visit(`/match/${CODE}`)
  await screen.findByRole('list', { name: 'Seats' })
}

export const heading = (name: string): Promise<HTMLElement> => screen.findByRole('heading', { name })

export const seats = (): string[] =>
  [...screen.getByRole('list', { name: 'Seats', hidden: true }).children].map((seat) => seat.textContent.trim())
