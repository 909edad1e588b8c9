import { onTestFinished, vi } from 'vitest'
import { aGuest } from '../../../bench/online/BotClient'
import { required } from '../../../src/lib/required'
import { finalise } from '../../../src/match/endings'
import type { Match } from '../../../src/match/match'
import type { Ending, Report } from '../../../src/match/report'
import { newCode, playerOf } from '../../../src/server/secrets'
import type { TestMatch } from '../../support/aMatch'
import type { aServer } from '../support/aServer'
import { headersOf } from '../support/signIn'

export type Server = Awaited<ReturnType<typeof aServer>>

export interface Person {
  player: string
  headers: Record<string, string>
}

export const SURRENDER = { type: 'surrender' } as const

export function aVisitor(name = 'Guest') {
  const guest = aGuest(name)
  return { guest, player: playerOf(guest.secret), headers: headersOf(guest) }
}

export const ended = (game: TestMatch, ending: Ending) => game.take(finalise(game.match, ending))

export async function ask(server: Server, { headers }: Pick<Person, 'headers'>, path: string) {
  const response = await server.get(`api/${path}`, { headers })
  const body = await response.json()
  return response.ok ? body : { status: response.status, ...body.refusal }
}

/** Stops the calendar, until the end of the test. `Date.now` runs on, since PGlite's timers go by it. */
export function today(time: string) {
  const construct = (Real: DateConstructor, given: unknown[]) =>
    Reflect.construct(Real, given.length > 0 ? given : [time])
  vi.stubGlobal('Date', new Proxy(Date, { construct }))
  onTestFinished(() => void vi.unstubAllGlobals())
}

/** Seats `people` in a match, and gives what stores the rest of it. `figures` replace those of each report. */
export async function begin(server: Server, game: TestMatch, people: Person[], figures: Partial<Report> = {}) {
  const { seats, result, fields } = game.match
  const id = newCode()
  const match: Match = {
    ...game.match,
    id,
    seats: seats.map((seat) => ({ ...seat, player: seat.player && required(people[seat.id]).player })),
    result: result && { ...result, match: id, reports: result.reports.map((report) => ({ ...report, ...figures })) },
  }
  const before: Match = { ...match, stage: fields.length > 0 ? 'build' : 'lobby', fields: [] }
  await server.store.create({ match: before, key: game.key })
  return () => server.store.save(before, { match, news: game.log }).then(() => id)
}

/** Stores a match as if `people` had played it, and gives its code. */
export const keep = async (...match: Parameters<typeof begin>) => (await begin(...match))()
