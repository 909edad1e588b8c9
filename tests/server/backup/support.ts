import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator'
import { drizzle } from 'drizzle-orm/pglite'
import { PassThrough, Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { postgresAsItIs } from '../../../src/server/backup/connect'
import { readBackup } from '../../../src/server/backup/readBackup'
import { restoreBackup } from '../../../src/server/backup/restoreBackup'
import { writeBackup } from '../../../src/server/backup/writeBackup'
import type { Database, OpenDatabase } from '../../../src/server/storage/database'
import { newDatabase, newPglite, POSTGRES_URL, rowsOf, tablesOf } from '../support/database'

export const FIXTURE = 'tests/fixtures/backup-v1.jsonl.gz'
export const MIGRATIONS = readMigrationFiles({ migrationsFolder: 'migrations' })

export type BackEnd = 'PGlite' | 'PostgreSQL'
export const BACK_ENDS: BackEnd[] = POSTGRES_URL ? ['PGlite', 'PostgreSQL'] : ['PGlite']

async function open(backEnd: BackEnd): Promise<OpenDatabase> {
  if (backEnd === 'PostgreSQL') return postgresAsItIs(await newDatabase('backup')).open()
  const pglite = await newPglite()
  return { db: drizzle(pglite), close: () => pglite.close() }
}

const opened = new Map<BackEnd, OpenDatabase>()

export async function closeDatabases() {
  for (const { close } of opened.values()) await close()
  opened.clear()
}

/** The back end's one database, wiped of all its tables, after these statements. */
export async function blank(backEnd = BACK_ENDS[BACK_ENDS.length - 1], ...statements: string[]) {
  const database = opened.get(backEnd) ?? (await open(backEnd))
  opened.set(backEnd, database)
  const wipe = ['reset all', 'drop schema if exists public, drizzle cascade', 'create schema public']
  for (const statement of [...wipe, ...statements]) await rowsOf(database.db, statement)
  return database.db
}

export async function backUp(db: Database) {
  const output = new PassThrough()
  const [bytes] = await Promise.all([buffer(output), writeBackup(db, output)])
  return bytes
}

/** In pieces of an odd size, so that they end in the middle of lines and of letters. */
export async function restore(db: Database, bytes: Buffer, known: MigrationMeta[] = MIGRATIONS) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / 997) }, (_, at) =>
    bytes.subarray(at * 997, (at + 1) * 997),
  )
  return restoreBackup(db, await readBackup(Readable.from(pieces), known))
}

/** Every row as its text, with the sequences, the constraints and the ledger of migrations. */
export async function contentsOf(db: Database) {
  await rowsOf(db, 'reset all')
  await rowsOf(db, "set timezone = 'UTC'")
  const queries = [
    ...(await tablesOf(db)).map((table) => `select '${table} ' || t::text as line from "${table}" t`),
    "select sequencename || ' ' || last_value from pg_sequences where schemaname = 'public' and last_value > 0",
    "select conname || ' ' || convalidated from pg_constraint where connamespace = 'public'::regnamespace and contype <> 'n'",
    'select m::text from drizzle.__drizzle_migrations m',
  ]
  return (await rowsOf<{ line: string }>(db, queries.join(' union all '))).map(({ line }) => line).sort()
}

const THREAD = fileURLToPath(new URL('../../../src/server/storage/databaseThread.ts', import.meta.url))

export const startDatabaseThread = () =>
  new Worker(
    `require('tsx/cjs/api').require(${JSON.stringify(THREAD)}, process.cwd() + '/')
      .serveDatabase(require('worker_threads').parentPort)`,
    { eval: true, execArgv: [] },
  )
