import { Option } from 'commander'
import { existsSync, statSync } from 'node:fs'
import { readVariables, type Variables } from '../server/environment/variables'
import type { Log } from '../server/log'
import type { Storage } from '../server/storage/database'
import type { EmbeddedOptions } from '../server/storage/embeddedStorage'
import { failWith } from './failure'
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

/** For a command to which the server's other settings mean nothing. */
export function dataPlace(data: string | undefined, { environment }: Host): DataPlace {
  const { variables, faults } = readVariables(environment, ['DATABASE_URL'])
  failWith([...faults, ...faultsOfData({ data, variables })])
  return { data, variables }
}

export const nameOfData = ({ data = DEFAULT_FOLDER, variables }: DataPlace): string =>
  variables.DATABASE_URL ? 'the database at DATABASE_URL' : `the data folder ${data}`

function embeddedOptions({ data = DEFAULT_FOLDER }: DataPlace, host: Host, log: Log): EmbeddedOptions {
  return { folder: data, migrationsFolder: host.migrationsFolder, startThread: host.startDatabaseThread, log }
}

// The imports are late, as no other command should wait for a database's libraries to load.

export async function storageToServe(place: DataPlace, host: Host, log: Log): Promise<Storage> {
  const url = place.variables.DATABASE_URL
  return url
    ? (await import('../server/storage/postgresStorage')).postgresStorage(url, log, host.migrationsFolder)
    : (await import('../server/storage/embeddedStorage')).embeddedStorage(embeddedOptions(place, host, log))
}

export async function storageToCopy(place: DataPlace, host: Host): Promise<Storage> {
  const { folderAsItIs, postgresAsItIs } = await import('../server/backup/connect')
  const url = place.variables.DATABASE_URL
  return url ? postgresAsItIs(url) : folderAsItIs(embeddedOptions(place, host, host.note))
}
