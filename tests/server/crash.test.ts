import { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { BotClient } from '../../bench/online/BotClient'
import { startMatch, type Party } from '../../bench/online/startMatch'
import { seededDraws, shuffled } from '../../src/lib/random'
import { required } from '../../src/lib/required'
import { folderWith } from '../cli/tanabata'
import { buildCommand, serverProcess } from './support/command'
import { newPglite, rowsOf } from './support/database'
import { expectStoredOnce } from './support/expectStored'

const random = seededDraws('crash')()
const upTo = (most: number) => Math.floor(random() * (most + 1))
const MOMENTS = shuffled(random, [
  ...Array<'build'>(8).fill('build'),
  ...Array<'wave'>(6).fill('wave'),
  ...Array<'finalising'>(6).fill('finalising'),
])

/** Two bot clients in a match, through all of the server's lives. */
class Table {
  /** The clients of the server's earlier lives. */
  readonly former: BotClient[] = []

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
    this.former.push(...former)
    former.forEach(({ view: was }, seat) => {
      const { view } = this.clients[seat]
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
  onTestFinished(() => pglite.close())
  const db = drizzle(pglite)
  expect(tables.flatMap(({ former }) => former).flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(40)
  for (const { former, clients } of tables)
    await expectStoredOnce((query) => rowsOf(db, query), [...former, ...clients])
}, 600_000)
