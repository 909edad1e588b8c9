import { onTestFinished } from 'vitest'
import { aGuest, BotClient } from '../../../bench/online/BotClient'
import { gather, startMatch, type Party } from '../../../bench/online/startMatch'
import { required } from '../../../src/lib/required'
import type { Match, Step } from '../../../src/match/match'
import { gameServer, type GameServer } from '../../../src/server/gameServer'
import { hashOfText, playerOf } from '../../../src/server/secrets'
import type { Settings } from '../../../src/server/settings'
import type { Database } from '../../../src/server/storage/database'
import { Lease } from '../../../src/server/storage/Lease'
import { MatchStore } from '../../../src/server/storage/MatchStore'
import type { TestMatch } from '../../support/aMatch'
import { emptyDatabase, rowsOf } from './database'

/** Time stands still until a test sets it running or moves it on. */
class TestTime {
  private rate = 0
  private passed = 0
  private last = performance.now()

  readonly now = () => {
    const real = performance.now()
    this.passed += (real - this.last) * this.rate
    this.last = real
    return this.passed
  }

  run(rate = 50) {
    this.now()
    this.rate = rate
  }

  stop() {
    this.run(0)
  }

  skip(milliseconds: number) {
    this.passed += milliseconds
  }
}

/** Writes a match as whoever owns it would. */
class TestStore extends MatchStore {
  constructor(private readonly database: Database) {
    super(database)
  }

  async save(before: Match, step: Step) {
    const [{ fence }] = await rowsOf<{ fence: number }>(
      this.database,
      `select fence from matches where id = '${before.id}'`,
    )
    await new Lease(this.database, before.id, fence).save(before, step)
  }
}

/** A server on a free loopback port, with an empty database, until the end of the test. */
export async function aServer(changes: Partial<Settings> = {}) {
  const db = await emptyDatabase()
  const rows = <Row = Record<string, unknown>>(query: string) => rowsOf<Row>(db, query)
  const store = new TestStore(db)
  const time = new TestTime()
  const log: string[] = []
  // The same keys in every run, so that no test hangs on the luck of its draws.
  let keysGiven = 0
  const newKey = () => hashOfText(`key ${keysGiven++}`)
  // With so long a lease, the server looks for no matches while a test is storing them.
  const settings = { now: time.now, newKey, beat: 10, pulse: 50, botPause: 5, lease: 3_600_000, ...changes }
  const start = (): Promise<GameServer> =>
    gameServer({
      port: 0,
      host: '127.0.0.1',
      clientFolder: 'public',
      storage: { exists: () => true, open: async () => ({ db, close: async () => undefined }) },
      log: (line) => log.push(line),
      settings,
    })
  let server = await start()
  onTestFinished(() => server.stop())

  const join = (code: string, guest = aGuest('Guest')) => BotClient.join(server.origin, code, guest)
  return {
    db,
    rows,
    store,
    time,
    log,
    /** A change takes effect at the next restart. */
    settings,
    join,
    get origin() {
      return server.origin
    },
    get: (path: string, init?: RequestInit) => fetch(`${server.origin}/${path}`, init),
    gather: (party: Party) => gather(server.origin, party),
    startMatch: (party: Party) => startMatch(server.origin, party),
    rejoin: (client: BotClient) => join(client.view.table.id, client.guest),
    stored: async (code: string) => required(await store.load(code)),
    count: async (table: string) => (await rows(`select 1 from ${table}`)).length,

    async restart(meanwhile: () => unknown = () => undefined) {
      await server.stop()
      await meanwhile()
      server = await start()
      await server.resume()
    },

    /** Stores a match that a test has set up by hand, and connects its players. */
    async stage({ match }: TestMatch) {
      const guests = match.seats.map(({ name }) => aGuest(name))
      const seats = match.seats.map((seat, index) => ({ ...seat, player: playerOf(guests[index].secret) }))
      const lobby: Match = { ...match, stage: 'lobby', seats, fields: [] }
      await store.create({ match: lobby, key: newKey() })
      await store.save(lobby, { match: { ...match, seats }, news: [] })
      return Promise.all(guests.map((guest) => join(match.id, guest)))
    },

    /** The log is written last, so a step fails with all the rest of it already done. */
    async breakWrites(table = 'steps') {
      await rows(`alter table ${table} add constraint broken check (false) not valid`)
      const mend = async () => void (await rows(`alter table ${table} drop constraint if exists broken`))
      onTestFinished(mend)
      return mend
    },
  }
}

export const codeOf = (client: BotClient) => client.view.table.id

/** The `Denied` in the error of a refused join or creation. */
export const denialOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'It was let through',
    ({ message }: Error) => JSON.parse(message).refusal,
  )

export const allUntil = (clients: BotClient[], holds: (client: BotClient) => unknown) =>
  Promise.all(clients.map((client) => client.until(() => holds(client))))

/** Has every player finish the round, lets the wave be fought, and stops the time again. */
export async function playRound({ time }: { time: TestTime }, clients: BotClient[]) {
  const { wave } = clients[0].view.table
  for (const client of clients) await client.playTurn()
  time.run()
  await allUntil(clients, ({ view }) => view.table.wave > wave || view.result)
  time.stop()
}
