import type { SQL } from 'drizzle-orm'
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'

/** Any PostgreSQL that drizzle can drive, or a transaction in one. */
export type Database = PgDatabase<PgQueryResultHKT>

/** Drizzle leaves the shape of a raw query's result to the driver. Both of ours give `rows`. */
export const rowsOf = async <Row>(db: Database, query: SQL): Promise<Row[]> =>
  ((await db.execute(query)) as { rows: Row[] }).rows

export interface OpenDatabase {
  db: Database
  close: () => Promise<void>
}

/** Where matches are kept. */
export interface Storage {
  /** Whether there is a database already, which may hold matches. */
  exists: () => boolean
  /** Makes the database if need be, and brings its tables up to date. */
  open: () => Promise<OpenDatabase>
}
