import { sql } from 'drizzle-orm'
import { causeOf } from '../log'
import type { Database } from '../storage/database'
import { foreignKeysIn, quoted, tablesIn, type Table } from './catalogue'
import { FILE_FAULTS, type End, type Entry, type Heading, type Row, type Tally } from './format'

export interface Filled extends Tally {
  /** Tables in the backup that no migration makes: someone else's, which shared the database. */
  leftOut: string[]
}

/** About how many characters go to the database in one statement. */
const BATCH = 1_000_000

/** PostgreSQL's classes for a wrong value, a broken constraint, a wrong list of columns and a value too deep. */
const BAD_DATA = /^(22|23|42601|42701|54)/

/** For `catch`: where the database objects to what it is given, the fault is the file's. */
const blameFileFor =
  (what: string) =>
  (error: Error & { cause?: { code?: string } }): never => {
    throw BAD_DATA.test(error.cause?.code ?? '')
      ? new Error(`${FILE_FAULTS.damaged} in ${what}: ${causeOf(error)}`)
      : error
  }

function columnsOf(table: Table, heading: Heading): Table['columns'] {
  return heading.columns.map((name) => {
    const column = table.columns.find((each) => each.name === name)
    if (!column) throw new Error(`${FILE_FAULTS.damaged}: the table ${table.name} has no column ${name}`)
    return column
  })
}

async function insert(tx: Database, { name, columns }: Table, rows: readonly Row[]): Promise<void> {
  const names = columns.map((column) => sql.identifier(column.name))
  const values = columns.map(({ type }, index) => sql.raw(`(value ->> ${index})::${type}`))
  await tx.execute(sql`
    insert into ${quoted(name)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(values, sql`, `)} from json_array_elements(${JSON.stringify(rows)}::text::json)`)
}

async function setSequences(tx: Database, { sequences }: End): Promise<void> {
  for (const { name, last } of sequences) {
    await tx.execute(sql`select setval(to_regclass(format('public.%I', ${name}::text)), ${last}::text::bigint)`)
  }
}

async function copyIn(tx: Database, tables: readonly Table[], entries: AsyncIterable<Entry>): Promise<Filled> {
  const filled: Filled = { tables: 0, rows: 0, leftOut: [] }
  const unseen = new Set(tables.map(({ name }) => name))
  let target: Table | undefined
  let batch: Row[] = []
  let size = 0

  async function flush(): Promise<void> {
    if (target && batch.length > 0) await insert(tx, target, batch).catch(blameFileFor(`the table ${target.name}`))
    if (target) filled.rows += batch.length
    batch = []
    size = 0
  }

  function begin(heading: Heading): void {
    const table = tables.find(({ name }) => name === heading.table)
    target = table && { ...table, columns: columnsOf(table, heading) }
    unseen.delete(heading.table)
    if (table) filled.tables++
    else filled.leftOut.push(heading.table)
  }

  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      batch.push(entry)
      for (const value of entry) size += 1 + (value?.length ?? 0)
      if (size >= BATCH) await flush()
      continue
    }
    await flush()
    if ('table' in entry) begin(entry)
    else await setSequences(tx, entry).catch(blameFileFor('its last line'))
  }
  // Even an empty table has its heading.
  const [missing] = unseen
  if (missing) throw new Error(`${FILE_FAULTS.damaged}: the table ${missing} is missing`)
  return filled
}

/**
 * Puts a backup's rows in place of any that the migrations made. Foreign keys are lifted meanwhile and checked at the
 * end, so rows may come in any order, even where tables refer to themselves or to each other.
 */
export async function fillTables(tx: Database, entries: AsyncIterable<Entry>): Promise<Filled> {
  const tables = await tablesIn(tx)
  const keys = await foreignKeysIn(tx)
  for (const { table, name } of keys) {
    await tx.execute(sql`alter table ${quoted(table)} drop constraint ${sql.identifier(name)}`)
  }
  for (const { name } of tables) await tx.execute(sql`delete from ${quoted(name)}`)
  const filled = await copyIn(tx, tables, entries)
  for (const { table, name, definition } of keys) {
    await tx
      .execute(sql`alter table ${quoted(table)} add constraint ${sql.identifier(name)} ${sql.raw(definition)}`)
      .catch(blameFileFor(`the table ${table}`))
  }
  return filled
}
