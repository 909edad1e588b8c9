import { PGlite } from '@electric-sql/pglite'
import { sql } from 'drizzle-orm'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import { drizzle } from 'drizzle-orm/pglite'
import { Readable } from 'node:stream'
import { readBackup } from '../../../src/server/backup/readBackup'
import { restoreBackup } from '../../../src/server/backup/restoreBackup'
import type { Database, OpenDatabase } from '../../../src/server/storage/database'

const MIGRATIONS = readMigrationFiles({ migrationsFolder: 'migrations' })

export async function databaseInMemory(): Promise<OpenDatabase> {
  const pglite = await PGlite.create()
  return { db: drizzle(pglite), close: () => pglite.close() }
}

/** In place of whatever the database holds. */
export async function restore(db: Database, bytes: Buffer): Promise<void> {
  await db.execute(sql`drop schema if exists public, drizzle cascade`)
  await db.execute(sql`create schema public`)
  await restoreBackup(db, await readBackup(Readable.from([bytes]), MIGRATIONS))
}
