import { sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { aGuest, BotClient } from '../../bench/online/BotClient'
import journal from '../../migrations/meta/_journal.json'
import { gameServer } from '../../src/server/gameServer'
import { embeddedStorage } from '../../src/server/storage/embeddedStorage'
import { lockFolder } from '../../src/server/storage/lockFolder'
import { tidy } from '../../src/server/storage/tidy'
import { folderWith } from '../cli/tanabata'
import { newPglite } from './support/database'

const THREAD = new URL('../../src/server/storage/databaseThread.ts', import.meta.url).href
const startThread = () =>
  new Worker(
    `require('tsx/cjs/api').require(require('url').fileURLToPath('${THREAD}'), process.cwd() + '/')
      .serveDatabase(require('worker_threads').parentPort)`,
    { eval: true, execArgv: [] },
  )

const storageIn = (folder: string, log: string[] = []) =>
  embeddedStorage({ folder, migrationsFolder: 'migrations', startThread, log: (line) => log.push(line) })

/** A data folder as the first version of the server left it: its tables' rows, after so many migrations. */
async function versionOneFolder() {
  const { migrations, ...tables } = JSON.parse(
    gunzipSync(readFileSync('tests/fixtures/database-v1.json.gz')).toString(),
  )
  const entries = journal.entries.slice(0, migrations)
  const migrationsFolder = folderWith({
    'meta/_journal.json': JSON.stringify({ entries }),
    ...Object.fromEntries(entries.map(({ tag }) => [`${tag}.sql`, readFileSync(`migrations/${tag}.sql`, 'utf8')])),
  })
  const folder = folderWith()
  const pglite = await newPglite(join(folder, 'database'))
  await migrate(drizzle(pglite), { migrationsFolder })
  // Foreign keys go unchecked, so the tables may come in any order.
  await pglite.exec('set session_replication_role = replica')
  for (const [table, rows] of Object.entries(tables)) {
    await pglite.query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [rows])
  }
  await pglite.exec(
    "select setval(oid, 1000000) from pg_class where relkind = 'S' and relnamespace = 'public'::regnamespace",
  )
  await pglite.close()
  return folder
}

test('a database of version 1 opens: its match goes on, and its result is shown', async () => {
  const log: string[] = []
  const storage = storageIn(await versionOneFolder(), log)
  const server = await gameServer({
    port: 0,
    host: '127.0.0.1',
    clientFolder: 'public',
    storage,
    log: (line) => log.push(line),
  })
  onTestFinished(() => server.stop())
  const guest = { ...aGuest('Anyone'), secret: '0123456789abcdef0123456789abcdef' }

  const player = await BotClient.join(server.origin, 'GAME22', guest)
  expect(player.view.table).toMatchObject({ stage: 'build', wave: 2, seats: [{ name: 'Орихимэ' }, { bot: true }] })
  expect(player.run.phase.stonesPlaced).toBe(3)
  await player.playTurn()
  await player.must({ type: 'surrender' })
  expect(player.view.report).toMatchObject({ place: 2, stones: 10, wavesCleared: 1 })

  const { view } = await BotClient.join(server.origin, 'PAST22', guest)
  expect(view.result).toMatchObject({ mode: 'coop', ending: 'lost', reports: [{ cause: 'surrendered' }] })
  expect(log).toEqual([])
})

test('the embedded database starves no timer, keeps transactions apart, and stops when its lock is lost', async () => {
  const folder = folderWith()
  await (await newPglite(join(folder, 'database'))).close()
  const log: string[] = []
  const { db, close } = await storageIn(folder, log).open()
  onTestFinished(close)

  let fired = false
  setTimeout(() => (fired = true))
  for (let queries = 0; queries < 1000 && !fired; queries++) await db.execute(sql`select 1`)
  expect(fired).toBe(true)

  await db.execute(sql`create table notes (note text)`)
  const failing = db.transaction(async (tx) => {
    await tx.execute(sql`insert into notes values ('undone')`)
    await tx.execute(sql`select 1 / 0`)
  })
  await Promise.all([expect(failing).rejects.toThrow(), db.execute(sql`insert into notes values ('kept')`)])
  expect(await db.execute(sql`select * from notes`)).toEqual({ rows: [{ note: 'kept' }] })

  rmSync(join(folder, 'lock'), { recursive: true })
  await vi.waitFor(() => expect(db.execute(sql`select 1`)).rejects.toThrow(), 50_000)
  expect(log).toEqual([expect.stringContaining('was lost')])
})

test('tidying clears away old rows, with a statement for each table', async () => {
  const pglite = await newPglite()
  onTestFinished(() => pglite.close())
  await pglite.exec('create table "Old notes" as select generate_series(1, 1000); delete from "Old notes"')
  const size = async () => (await pglite.query(`select pg_relation_size('"Old notes"')::integer as bytes`)).rows
  expect(await size()).not.toEqual([{ bytes: 0 }])

  const query = vi.fn((statement: string) => pglite.query(statement))
  await tidy({ query })
  expect(await size()).toEqual([{ bytes: 0 }])
  expect(query.mock.calls.flat()).toEqual(
    expect.arrayContaining(['vacuum "Old notes"', 'vacuum pg_class', 'checkpoint']),
  )
})

const THIS_HOST = encodeURIComponent(hostname())

test("a killed owner's lock is taken while it still looks fresh, by one of two that try", async () => {
  const { pid } = spawnSync(process.execPath, ['--version'])
  const folder = folderWith({ 'lock/.keep': '', [`owner-${pid}@${THIS_HOST}`]: '' })
  // It would not go stale for an hour.
  utimesSync(join(folder, 'lock'), new Date(), new Date(Date.now() + 3_600_000))
  const attempts = await Promise.allSettled([1, 2].map(() => lockFolder(folder, expect.unreachable)))
  expect(attempts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
  expect(readdirSync(folder).sort()).toEqual(['lock', `owner-${process.pid}@${THIS_HOST}`])

  for (const attempt of attempts) if (attempt.status === 'fulfilled') await attempt.value()
  expect(readdirSync(folder)).toEqual([])
})

test("another machine's lock is taken once it is stale", async () => {
  const folder = folderWith({ 'lock/.keep': '', 'owner-1@elsewhere': '' })
  rmSync(join(folder, 'lock/.keep'))
  utimesSync(join(folder, 'lock'), new Date(), new Date(Date.now() - 11_000))
  const unlock = await lockFolder(folder, expect.unreachable)
  expect(readdirSync(folder).sort()).toEqual(['lock', `owner-${process.pid}@${THIS_HOST}`])
  await unlock()
})
