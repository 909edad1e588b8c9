import type { PGlite } from '@electric-sql/pglite'
import { drizzle } from 'drizzle-orm/pglite'
import { migrate } from 'drizzle-orm/pglite/migrator'
import { existsSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import type { Worker } from 'node:worker_threads'
import { every } from '../every'
import { causeOf, type Log } from '../log'
import type { OpenDatabase, Storage } from './database'
import { lockFolder } from './lockFolder'
import { ThreadedPglite } from './ThreadedPglite'
import { tidy, TIDY_EVERY } from './tidy'

export interface EmbeddedOptions {
  folder: string
  /** Without it, the tables are left as they are. */
  migrationsFolder?: string
  /** Starts a thread that runs `serveDatabase`. */
  startThread: () => Worker
  log: Log
}

const databaseIn = (folder: string): string => resolve(folder, 'database')
/** Lies beside a database until it is whole, so that a first start that was cut short is begun again. */
const unfinishedIn = (folder: string): string => join(folder, 'unfinished')
const holdsDatabase = (folder: string): boolean => existsSync(databaseIn(folder)) && !existsSync(unfinishedIn(folder))

async function openOrCreate(client: ThreadedPglite, folder: string): Promise<void> {
  if (!holdsDatabase(folder)) {
    await writeFile(unfinishedIn(folder), '')
    await rm(databaseIn(folder), { recursive: true, force: true })
  }
  await client.open(databaseIn(folder))
  await rm(unfinishedIn(folder), { force: true })
}

async function open({ folder, migrationsFolder, startThread, log }: EmbeddedOptions): Promise<OpenDatabase> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  const unlock = await lockFolder(folder, () => {
    log(`The lock on ${folder} was lost, so nothing more is stored. Restart the server.`)
    void thread.terminate()
  })
  const thread = startThread()
  const release = (): Promise<void> => thread.terminate().then(unlock)
  const client = new ThreadedPglite(thread)
  const db = drizzle({ client: client as unknown as PGlite })
  try {
    await openOrCreate(client, folder)
    if (migrationsFolder) await migrate(db, { migrationsFolder })
  } catch (error) {
    await release()
    throw error
  }

  const complain = (error: unknown): void => log(`The database failed: ${causeOf(error)}`)
  const stopTidying = every(TIDY_EVERY, () => tidy(client).catch(complain))
  const close = async (): Promise<void> => {
    await stopTidying()
    await client.close().catch(complain)
    await release()
  }
  return { db, close }
}

/** PostgreSQL in a folder, with nothing to set up. */
export const embeddedStorage = (options: EmbeddedOptions): Storage => ({
  exists: () => holdsDatabase(options.folder),
  open: () => open(options),
})
