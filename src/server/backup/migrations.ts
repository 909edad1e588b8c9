import { sql } from 'drizzle-orm'
import type { MigrationMeta } from 'drizzle-orm/migrator'
import { rowsOf, type Database } from '../storage/database'

// Drizzle's migrator can neither stop part of the way nor run inside a transaction, so its ledger is kept by hand here.

const LEDGER = 'drizzle.__drizzle_migrations'

/** The `when` of each, in order. */
export async function appliedMigrations(db: Database): Promise<number[]> {
  const [found] = await rowsOf<{ ledger: string | null }>(db, sql`select to_regclass(${LEDGER})::text as ledger`)
  if (!found?.ledger) return []
  const rows = await rowsOf<{ at: string }>(db, sql.raw(`select created_at::text as at from ${LEDGER} order by id`))
  return rows.map(({ at }) => Number(at))
}

export async function startLedger(tx: Database): Promise<void> {
  await tx.execute(sql`create schema if not exists drizzle`)
  await tx.execute(sql.raw(`drop table if exists ${LEDGER}`))
  await tx.execute(sql.raw(`create table ${LEDGER} (id serial primary key, hash text not null, created_at bigint)`))
}

export async function applyMigrations(tx: Database, migrations: readonly MigrationMeta[]): Promise<void> {
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.execute(sql.raw(statement))
    await tx.execute(sql`insert into ${sql.raw(LEDGER)} (hash, created_at) values (${hash}, ${folderMillis})`)
  }
}
