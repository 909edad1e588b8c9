import { sql } from 'drizzle-orm'
import { every } from './every'
import { Hall } from './rooms/Hall'
import type { Cluster, Services } from './settings'
import type { Database, Storage } from './storage/database'
import { MatchStore } from './storage/MatchStore'
import { sweepAttempts } from './storage/sweepAttempts'

/** In milliseconds. */
const SWEEP_EVERY = 600_000

interface Opened {
  hall: Hall
  db: Database
  close: () => Promise<void>
}

/** Online play. The database takes seconds and much memory to start, so it is opened when first needed. */
export class Online {
  private opening?: Promise<Opened>
  private closed = false

  constructor(
    private readonly storage: Storage,
    private readonly services: Omit<Services, 'store'>,
    private readonly cluster?: () => Cluster,
  ) {}

  /** False while there is no database, and so no match to look for. */
  get mayHaveMatches(): boolean {
    return this.opening !== undefined || this.storage.exists()
  }

  async hall(): Promise<Hall> {
    return (await this.opened()).hall
  }

  async database(): Promise<Database> {
    return (await this.opened()).db
  }

  /** Whether the database answers. One that has never been needed is not made for the asking. */
  async isHealthy(): Promise<boolean> {
    if (!this.mayHaveMatches) return !this.closed
    try {
      await (await this.database()).execute(sql`select 1`)
      return true
    } catch {
      return false
    }
  }

  async close(): Promise<void> {
    this.closed = true
    const opened = await this.opening?.catch(() => undefined)
    await opened?.close()
  }

  /** After a failure, the next call tries again. */
  private async opened(): Promise<Opened> {
    if (this.closed) throw new Error('the server is stopping')
    this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined
      throw error
    })
    return this.opening
  }

  private async open(): Promise<Opened> {
    const { db, close: closeDatabase } = await this.storage.open()
    const services = { ...this.services, store: new MatchStore(db) }
    const hall = await Hall.open(db, services, this.cluster?.()).catch(async (error: unknown) => {
      await closeDatabase()
      throw error
    })
    // What one sweep misses, the next takes.
    const sweep = (): Promise<void> => sweepAttempts(db).catch(() => undefined)
    await sweep()
    const stopSweeping = every(SWEEP_EVERY, sweep)
    const close = async (): Promise<void> => {
      await Promise.all([hall.close(), stopSweeping()]).finally(closeDatabase)
    }
    return { hall, db, close }
  }
}
