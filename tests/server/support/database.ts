import { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import lockfile from 'proper-lockfile'
import { dependencies } from '../../../package.json'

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

async function migrated() {
  const db = drizzle(await newPglite())
  await migrate(db, { migrationsFolder: 'migrations' })
  return db
}

let shared: ReturnType<typeof migrated> | undefined

/** The one database of this process, with nothing in it. */
export async function emptyDatabase() {
  const db = await (shared ??= migrated())
  await db.$client.exec('delete from matches')
  return db
}

export const rowsOf = async <Row = Record<string, unknown>>(pglite: PGlite, sql: string) =>
  (await pglite.query<Row>(sql)).rows

/** In an order in which they can be filled. */
export const TABLES = ['matches', 'seats', 'maps', 'fields', 'steps', 'results', 'reports']

export async function dump(pglite: PGlite) {
  const tables = TABLES.map(
    async (table) => [table, await rowsOf(pglite, `select * from ${table} order by 1`)] as const,
  )
  return Object.fromEntries(await Promise.all(tables))
}
