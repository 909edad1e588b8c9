import { drizzle } from 'drizzle-orm/node-postgres'
import { migrate } from 'drizzle-orm/node-postgres/migrator'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import pg from 'pg'
import { causeOf, type Log } from '../log'
import type { Database, OpenDatabase, Storage } from './database'

/** Three folders up, both from this file and from its place in the build. */
const MIGRATIONS = fileURLToPath(new URL('../../../migrations', import.meta.url))

/** In milliseconds. A process that stalls in a transaction holds its locks for no longer than `idleInTransaction`. */
const PATIENCE = { connect: 5000, statement: 10_000, answer: 12_000, idleInTransaction: 5000, goodbye: 1000 }

const CONNECTIONS = 10

/** A broken connection fails its query too. Unheard, the event would end the process. */
const ignore = (): void => undefined

/** On a connection of its own, with no limit on its time. Of processes that start together, one at a time gets in. */
async function migrateAlone(config: pg.ClientConfig, migrationsFolder: string): Promise<void> {
  const client = new pg.Client(config).on('error', ignore)
  await client.connect()
  try {
    await client.query("select pg_advisory_lock(hashtext('tanabata migrations'))")
    await migrate(drizzle({ client }), { migrationsFolder })
  } finally {
    await client.end()
  }
}

/**
 * Drizzle's own never gives the connection back if `begin` fails, and gives it back in mid-transaction if `rollback`
 * times out. Here the connection of a failed transaction is closed.
 */
const transactionsIn =
  (pool: pg.Pool): Database['transaction'] =>
  async (work, config) => {
    const client = await pool.connect()
    try {
      const db: Database = drizzle({ client })
      const result = await db.transaction(work, config)
      client.release()
      return result
    } catch (error) {
      client.release(true)
      throw error
    }
  }

async function open(connectionString: string, log: Log, migrationsFolder: string): Promise<OpenDatabase> {
  const config = { connectionString, application_name: 'tanabata', connectionTimeoutMillis: PATIENCE.connect }
  await migrateAlone(config, migrationsFolder)
  const pool = new pg.Pool({
    ...config,
    max: CONNECTIONS,
    keepAlive: true,
    allowExitOnIdle: true,
    statement_timeout: PATIENCE.statement,
    query_timeout: PATIENCE.answer,
    idle_in_transaction_session_timeout: PATIENCE.idleInTransaction,
  })
  pool.on('connect', (client) => client.on('error', ignore))
  pool.on('error', (error) => log(`A connection to the database broke: ${causeOf(error)}`))

  const db: Database = drizzle({ client: pool })
  db.transaction = transactionsIn(pool)
  return { db, close: () => Promise.race([pool.end(), sleep(PATIENCE.goodbye, undefined, { ref: false })]) }
}

/** A PostgreSQL server, which several processes may share. */
export const postgresStorage = (url: string, log: Log, migrationsFolder = MIGRATIONS): Storage => ({
  exists: () => true,
  open: () => open(url, log, migrationsFolder),
})
