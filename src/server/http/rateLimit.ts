import { inArray, sql } from 'drizzle-orm'
import { createHash } from 'node:crypto'
import { required } from '../../lib/required'
import { Refused } from '../Refused'
import type { Database } from '../storage/database'
import { attempts } from '../storage/schema'

export interface Rate {
  most: number
  minutes: number
}

const over = sql`${attempts.until} <= now()`

/** Rows that another process is counting in are left alone, so the two cannot deadlock. */
async function dropOld(db: Database): Promise<void> {
  const old = db.select({ key: attempts.key }).from(attempts).where(over).for('update', { skipLocked: true })
  await db.delete(attempts).where(inArray(attempts.key, old))
}

/** Keys name addresses and emails, and may be of any length. */
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex')

/** Counts an attempt, and refuses those past the rate. The count is in the database, so all processes share it. */
export async function limitRate(db: Database, key: string, { most, minutes }: Rate): Promise<void> {
  const until = sql`now() + make_interval(mins => ${minutes})`
  const [row] = await db
    .insert(attempts)
    .values({ key: hashOf(key), count: 1, until })
    .onConflictDoUpdate({
      target: attempts.key,
      set: {
        count: sql`case when ${over} then 1 else ${attempts.count} + 1 end`,
        until: sql`case when ${over} then ${until} else ${attempts.until} end`,
      },
    })
    .returning({ count: attempts.count })
  const { count } = required(row)
  if (count === 1) await dropOld(db)
  if (count > most) throw new Refused({ code: 'tooOften', most, minutes })
}
