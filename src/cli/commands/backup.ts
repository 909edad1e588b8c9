import type { Command } from 'commander'
import type { Writable } from 'node:stream'
import type { Tally } from '../../server/backup/format'
import { dataOption, dataPlace, nameOfData, storageToCopy } from '../dataPlace'
import { failTo, Failure } from '../failure'
import type { Host } from '../host'
import { writeWhole } from '../writeWhole'

interface BackupOptions {
  data?: string
  force?: boolean
}

async function backup(file: string, { data, force = false }: BackupOptions, host: Host): Promise<void> {
  if (file.trim() === '') throw new Failure('the file has no name; give one, such as tanabata.jsonl.gz')
  const place = dataPlace(data, host)
  const action = `back up ${nameOfData(place)}`
  const storage = await storageToCopy(place, host)
  if (!storage.exists()) throw new Failure(`cannot ${action}: it holds no Tanabata data`)
  const { writeBackup } = await import('../../server/backup/writeBackup')

  async function copy(output: Writable): Promise<Tally> {
    const { db, close } = await storage.open()
    return writeBackup(db, output).finally(close)
  }

  const { tables, rows } = await writeWhole(file, { replace: force }, (output) => copy(output).catch(failTo(action)))
  host.print(`Backed up ${nameOfData(place)} to ${file}. Tables: ${tables}. Rows: ${rows}.`)
}

export function addBackup(program: Command, host: Host): void {
  program
    .command('backup')
    .description("write all of a server's data to a file, from DATABASE_URL or the data folder")
    .argument('<file>', 'a new file, such as tanabata.jsonl.gz')
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .action((file: string, options: BackupOptions) => backup(file, options, host))
}
