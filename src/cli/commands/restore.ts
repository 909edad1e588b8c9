import type { Command } from 'commander'
import { createReadStream } from 'node:fs'
import { dataOption, dataPlace, nameOfData, storageToCopy } from '../dataPlace'
import { failTo } from '../failure'
import type { Host } from '../host'

async function restore(file: string, { data }: { data?: string }, host: Host): Promise<void> {
  const place = dataPlace(data, host)
  const { readMigrationFiles } = await import('drizzle-orm/migrator')
  const { readBackup } = await import('../../server/backup/readBackup')
  const { restoreBackup } = await import('../../server/backup/restoreBackup')
  const storage = await storageToCopy(place, host)
  const known = readMigrationFiles({ migrationsFolder: host.migrationsFolder })

  const input = createReadStream(file)
  try {
    // A wrong file is not worth making a database for.
    const backup = await readBackup(input, known).catch(failTo(`restore ${file}`))
    const { tables, rows, leftOut } = await storage
      .open()
      .then(({ db, close }) => restoreBackup(db, backup).finally(close))
      .catch(failTo(`restore ${file} into ${nameOfData(place)}`))
    for (const table of leftOut) host.note(`The table ${JSON.stringify(table)} is not Tanabata's, and was left out.`)
    host.print(
      `Restored the backup of ${backup.header.madeAt} into ${nameOfData(place)}. Tables: ${tables}. Rows: ${rows}.`,
    )
  } finally {
    input.destroy()
  }
}

export function addRestore(program: Command, host: Host): void {
  program
    .command('restore')
    .description('fill an empty database from a backup: the one at DATABASE_URL, or a data folder')
    .argument('<file>', 'a file that backup wrote, in this release or an earlier one')
    .addOption(dataOption())
    .action((file: string, options: { data?: string }) => restore(file, options, host))
}
