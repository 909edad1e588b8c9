import { sql } from 'drizzle-orm'
import { rowsOf, type Database } from '../storage/database'
import { fixTextForms, quoted, tablesIn } from './catalogue'
import { fillTables, type Filled } from './fillTables'
import { FILE_FAULTS } from './format'
import { appliedMigrations, applyMigrations, startLedger } from './migrations'
import type { Backup } from './readBackup'

const notEmpty = (why: string): Error => new Error(`the database is not empty (${why}); restore into a new one`)
const namesIn = async (tx: Database): Promise<string[]> => (await tablesIn(tx)).map(({ name }) => name)

/** A server that was started and never played on leaves tables with no rows. They may be of a later shape, so they go. */
async function dropEmptyTables(tx: Database, names: readonly string[]): Promise<void> {
  const checkEmpty = async (name: string): Promise<void> => {
    const rows = await rowsOf(tx, sql`select 1 from ${quoted(name)} limit 1`)
    if (rows.length > 0) throw notEmpty(`the table ${name} has rows`)
  }
  // The first look spares a database in use the locks, and the second makes sure under them.
  for (const name of names) await checkEmpty(name)
  for (const name of names) {
    await tx.execute(sql`lock table ${quoted(name)}`)
    await checkEmpty(name)
    await tx.execute(sql`drop table ${quoted(name)} cascade`)
  }
}

/**
 * Makes the tables as they were when the backup was made, fills them, and takes them through the later migrations. It is
 * all one transaction, so a failure leaves the database as it was.
 */
export const restoreBackup = (db: Database, { migrations, entries }: Backup): Promise<Filled> =>
  db.transaction(async (tx) => {
    await fixTextForms(tx)
    const found = await namesIn(tx)
    const isOurs = (await appliedMigrations(tx)).length > 0
    if (found.length > 0 && !isOurs) throw notEmpty(`it has the table ${found[0]}`)
    await dropEmptyTables(tx, found)

    await startLedger(tx)
    await applyMigrations(tx, migrations.before)
    const filled = await fillTables(tx, entries)
    await applyMigrations(tx, migrations.since)

    const made = await namesIn(tx)
    const lost = filled.leftOut.find((name) => made.includes(name))
    if (lost) throw new Error(`${FILE_FAULTS.damaged}: its first line lacks the migration of the table ${lost}`)
    const foreign = found.find((name) => !made.includes(name))
    if (foreign) throw notEmpty(`it has the table ${foreign}`)
    return filled
  })
