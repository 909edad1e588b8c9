import { PGlite } from '@electric-sql/pglite'
import { sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import pg from 'pg'
import lockfile from 'proper-lockfile'
import { dependencies } from '../../../package.json'
import { required } from '../../../src/lib/required'
import type { Database } from '../../../src/server/storage/database'
import { postgresStorage } from '../../../src/server/storage/postgresStorage'

// Optimising PGlite's WebAssembly would cost these tests more than it saves.
setFlagsFromString('--liftoff-only')

const CACHE = 'node_modules/.cache/tanabata'

/** A PostgreSQL without tables. Making one takes seconds, so it is made once for all test files and runs. */
async function blankDatabase(): Promise<Blob> {
  const file = join(CACHE, `pglite-${dependencies['@electric-sql/pglite']}.tar`)
  mkdirSync(CACHE, { recursive: true })
  const unlock = await lockfile.lock(CACHE, { stale: 120_000, retries: { retries: 1500, factor: 1, minTimeout: 100 } })
  try {
    if (!existsSync(file)) {
      const pglite = await PGlite.create()
      writeFileSync(`${file}.part`, Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()))
      await pglite.close()
      renameSync(`${file}.part`, file)
    }
  } finally {
    await unlock()
  }
  return new Blob([readFileSync(file)])
}

// As the file loads, so that the wait counts against no test's time.
const blank = await blankDatabase()

/** In memory, unless a folder is given. */
export const newPglite = (dataDir?: string) => PGlite.create({ dataDir, loadDataDir: blank })

/** A real PostgreSQL server, on which the tests may make databases. Without it they use PGlite. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL

export const rowsOf = async <Row = Record<string, unknown>>(db: Database, query: string) =>
  ((await db.execute(sql.raw(query))) as { rows: Row[] }).rows

/** Makes a database without tables on a real server, in place of any of that name, and gives its URL. */
export async function newDatabase(name: string, serverUrl = required(POSTGRES_URL)) {
  const client = new pg.Client(serverUrl)
  await client.connect()
  const database = `tanabata_${name}_${process.env.VITEST_POOL_ID}`
  await client.query(`drop database if exists ${database} with (force)`)
  await client.query(`create database ${database}`)
  await client.end()
  return Object.assign(new URL(serverUrl), { pathname: database }).href
}

async function migrated(): Promise<Database> {
  if (POSTGRES_URL) return (await postgresStorage(await newDatabase('shared'), () => undefined).open()).db
  const db = drizzle(await newPglite())
  await migrate(db, { migrationsFolder: 'migrations' })
  return db
}

export async function tablesOf(db: Database) {
  const query = "select tablename as name from pg_tables where schemaname = 'public' order by 1"
  return (await rowsOf<{ name: string }>(db, query)).map(({ name }) => name)
}

let shared: Promise<Database> | undefined

/** The one database of this process, with nothing in it. */
export async function emptyDatabase() {
  const db = await (shared ??= migrated())
  // Foreign keys are checked as a statement ends, so the order does not matter. `truncate` is many times slower.
  const deletions = (await tablesOf(db)).map((table, index) => `d${index} as (delete from "${table}")`)
  await rowsOf(db, `with ${deletions.join()} select 1`)
  return db
}

/** The rows of every table. */
export async function dump(db: Database) {
  const tables = (await tablesOf(db)).map(
    async (table) => [table, await rowsOf(db, `select * from "${table}" t order by t::text`)] as const,
  )
  return Object.fromEntries(await Promise.all(tables))
}
