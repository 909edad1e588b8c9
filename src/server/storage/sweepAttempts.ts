import { lte, sql } from 'drizzle-orm'
import type { Database } from './database'
import { attempts } from './schema'

/** Forgets the counts that limit nothing any more. */
export async function sweepAttempts(db: Database): Promise<void> {
  await db.delete(attempts).where(lte(attempts.until, sql`now()`))
}
