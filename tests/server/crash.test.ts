import { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { BotClient } from '../../bench/online/BotClient'
import { startMatch, type Party } from '../../bench/online/startMatch'
import { seededDraws, shuffled } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import type { News, Request } from '../../src/match/match'
import type { MatchResult } from '../../src/match/report'
import { folderWith } from '../cli/tanabata'
import { buildCommand, serverProcess } from './support/command'
import { newPglite, rowsOf } from './support/database'

const random = seededDraws('crash')()
const upTo = (most: number) => Math.floor(random() * (most + 1))
const MOMENTS = shuffled(random, [
  ...Array<'build'>(8).fill('build'),
  ...Array<'wave'>(6).fill('wave'),
  ...Array<'finalising'>(6).fill('finalising'),
])

/** Two bot clients in a match, through all of the server's lives. */
class Table {
  /** Everything that a seat was told is stored. */
  readonly acknowledged: (Request & { seat: number })[] = []

  constructor(public clients: BotClient[]) {}

  get view() {
    return this.clients[0].view
  }

  get mover() {
    return this.clients.find(({ status }) => status === 'choosing')
  }

  /** Each client returns to a server that has forgotten nothing that it told them. */
  async rejoin(origin: string) {
    const former = this.clients
    this.clients = await Promise.all(former.map(({ guest, view }) => BotClient.join(origin, view.table.id, guest)))
    former.forEach(({ view: was, acknowledged }, seat) => {
      const { view } = this.clients[seat]
      this.acknowledged.push(...acknowledged.map((request) => ({ ...request, seat })))
      expect(view.seat).toBe(was.seat)
      expect(view.acked).toBeGreaterThanOrEqual(was.acked)
      if (was.result) expect(view.result).toEqual(was.result)
      const unchanged = view.acked === was.acked && view.table.seats[seat].status === was.table.seats[seat].status
      if (unchanged && view.table.wave === was.table.wave) expect(view.field).toEqual(was.field)
    })
  }
}

test('20 kills in building, waves and finalising lose no acknowledged command, and no match gets two results', async () => {
  const command = await buildCommand(['zod', 'drizzle-orm', 'commander'])
  const data = folderWith()
  await (await newPglite(join(data, 'database'))).close()
  const start = () => serverProcess(command, '--data', data, '--build-time', '3600')
  let server = await start()

  const tables: Table[] = []
  async function newTable(party: Partial<Party> = {}) {
    const table = new Table(await startMatch(server.origin, { players: 2, ...party }))
    tables.push(table)
    return table
  }
  // One match fights through all the kills, and others are begun as the moments need them.
  const fighters = await newTable({ speed: 1, bots: 1 })
  let builders = await newTable()

  // Each gives what is under way as the kill comes.
  const reach = {
    async build() {
      for (let moves = upTo(8); moves > 0; moves--) await builders.mover?.move()
      if (!builders.mover) builders = await newTable()
      return [required(builders.mover).move()]
    },
    async wave() {
      for (const client of fighters.clients) await client.playTurn()
      await fighters.clients[0].until(() => fighters.view.table.stage === 'wave')
      await fighters.clients[0].next('pulse')
      return [fighters.clients[0].next('pulse')]
    },
    finalising: () => [builders.clients[upTo(1)].ask({ type: 'surrender' })],
  }

  for (const moment of MOMENTS) {
    if (builders.view.result) builders = await newTable()
    // The kill follows an acknowledgement at once, unless its own time comes first.
    await Promise.race([...(await reach[moment]()), sleep(upTo(60))])
    expect(await server.kill('SIGKILL')).toEqual({ code: null, err: '' })
    await Promise.all(tables.flatMap(({ clients }) => clients.map((client) => client.until(() => client.closeCode))))
    server = await start()
    await Promise.all([fighters, builders].map((table) => table.rejoin(server.origin)))
  }

  for (const table of tables) {
    await table.rejoin(server.origin)
    for (const client of table.clients) await client.ask({ type: 'surrender' })
    await table.rejoin(server.origin)
  }
  await server.kill('SIGTERM')

  const pglite = await PGlite.create(join(data, 'database'))
  const db = drizzle(pglite)
  const steps = await rowsOf<{ match: string; news: News[] }>(db, 'select * from steps order by id')
  const results = await rowsOf<{ match: string; result: MatchResult }>(db, 'select * from results')
  const reports = await rowsOf<{ match: string }>(db, 'select * from reports')
  await pglite.close()

  expect(tables.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(40)
  for (const { view, acknowledged } of tables) {
    const own = <Row extends { match: string }>(rows: Row[]) => rows.filter(({ match }) => match === view.table.id)
    const log = own(steps).flatMap(({ news }) => news)
    for (const { seat, id, action } of acknowledged) {
      if (action.type !== 'play') continue
      const moves = log.filter((news) => news.type === 'moved' && news.seat === seat && news.id === id)
      expect(moves).toMatchObject([{ move: action.command }])
    }
    expect(log.filter(({ type }) => type === 'over').length).toBe(1)
    expect(own(results).map(({ result }) => result)).toEqual([view.result])
    expect(view.result?.ending).toBe('winner')
    expect(own(reports).length).toBe(view.table.seats.length)
  }
}, 600_000)
