import { sql } from 'drizzle-orm'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import { rowsOf, type Database } from '../storage/database'
import { fixTextForms, quoted, sequencesIn, tablesIn, type Table } from './catalogue'
import { FORMAT, VERSION, type End, type Header, type Heading, type Tally } from './format'
import { appliedMigrations } from './migrations'

const ROWS_AT_ONCE = 200

const lineOf = (value: Header | Heading | End): string => `${JSON.stringify(value)}\n`

/** Each row is a line of JSON already. */
async function* batchesOf(tx: Database, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = columns.map((column) => sql`${sql.identifier(column.name)}::text`)
  const line = sql`to_json(array[${sql.join(values, sql`, `)}])::text`
  await tx.execute(sql`declare backup no scroll cursor for select ${line} as line from only ${quoted(name)}`)
  for (;;) {
    const rows = await rowsOf<{ line: string }>(tx, sql.raw(`fetch ${ROWS_AT_ONCE} from backup`))
    if (rows.length === 0) break
    yield rows.map((row) => `${row.line}\n`)
  }
  await tx.execute(sql`close backup`)
}

async function copyOut(tx: Database, output: Writable): Promise<Tally> {
  await fixTextForms(tx)
  const migrations = await appliedMigrations(tx)
  if (migrations.length === 0) throw new Error('it holds no Tanabata data')
  const tables = await tablesIn(tx)
  let rows = 0

  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ format: FORMAT, version: VERSION, madeAt: new Date().toISOString(), migrations })
    for (const table of tables) {
      yield lineOf({ table: table.name, columns: table.columns.map(({ name }) => name) })
      for await (const batch of batchesOf(tx, table)) {
        rows += batch.length
        yield batch.join('')
      }
    }
    // Sequences stand outside the snapshot. Read last, they are at or past every value in it.
    yield lineOf({ rows, sequences: await sequencesIn(tx) })
  }

  await pipeline(lines, createGzip(), output)
  return { tables: tables.length, rows }
}

/** Streams the whole database as it stood at one moment, whatever is written meanwhile. */
export const writeBackup = (db: Database, output: Writable): Promise<Tally> =>
  db.transaction((tx) => copyOut(tx, output), { isolationLevel: 'repeatable read', accessMode: 'read only' })
