import { drizzle } from 'drizzle-orm/node-postgres'
import pg from 'pg'
import type { Storage } from '../storage/database'
import { embeddedStorage, type EmbeddedOptions } from '../storage/embeddedStorage'

// A server migrates a database as it opens it. These take it as it is: a backup changes nothing, and a restore
// chooses the migrations itself.

const CONNECT_MS = 10_000

/** One connection, with no limit on how long a statement may take. */
export const postgresAsItIs = (connectionString: string): Storage => ({
  exists: () => true,
  async open() {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS, keepAlive: true })
    // A broken connection fails its query too. Unheard, the event would end the process.
    await client.on('error', () => undefined).connect()
    return { db: drizzle({ client }), close: () => client.end() }
  },
})

export const folderAsItIs = (options: EmbeddedOptions): Storage =>
  embeddedStorage({ ...options, migrationsFolder: undefined })
