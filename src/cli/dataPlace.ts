import { Option } from 'commander'
import { existsSync, statSync } from 'node:fs'
import type { Variables } from '../server/environment/variables'
import type { Log } from '../server/log'
import type { Storage } from '../server/storage/database'
import type { Host } from './host'

const DEFAULT_FOLDER = 'tanabata-data'

/** Where a command finds the data: in the database at `DATABASE_URL`, or else in the folder of `--data`. */
export interface DataPlace {
  data?: string
  variables: Variables
}

export const dataOption = (): Option =>
  new Option('--data <folder>', `where the data is kept without DATABASE_URL (default: "${DEFAULT_FOLDER}")`)

export function faultsOfData({ data, variables }: DataPlace): string[] {
  if (variables.DATABASE_URL) return data === undefined ? [] : ['--data and DATABASE_URL are both set; keep one']
  const folder = data ?? DEFAULT_FOLDER
  if (folder.trim() === '') return [`--data is empty; give a folder, such as ${DEFAULT_FOLDER}`]
  return existsSync(folder) && !statSync(folder).isDirectory() ? [`cannot keep data in ${folder}: it is a file`] : []
}

export const nameOfData = ({ data = DEFAULT_FOLDER, variables }: DataPlace): string =>
  variables.DATABASE_URL ? 'the database at DATABASE_URL' : `the data folder ${data}`

/** No other command should wait for a database's libraries to load. */
export async function storageAt(
  { data = DEFAULT_FOLDER, variables }: DataPlace,
  host: Host,
  log: Log,
): Promise<Storage> {
  const { migrationsFolder, startDatabaseThread: startThread } = host
  if (variables.DATABASE_URL) {
    const { postgresStorage } = await import('../server/storage/postgresStorage')
    return postgresStorage(variables.DATABASE_URL, log, migrationsFolder)
  }
  const { embeddedStorage } = await import('../server/storage/embeddedStorage')
  return embeddedStorage({ folder: data, migrationsFolder, startThread, log })
}
