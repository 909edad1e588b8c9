import { sql } from 'drizzle-orm'
import { required } from '../../lib/required'
import { Refused } from '../Refused'
import { hashOfText } from '../secrets'
import type { Database } from '../storage/database'
import { attempts } from '../storage/schema'

export interface Rate {
  most: number
  minutes: number
}

/** Counts an attempt, and refuses those past the rate. The count is in the database, so all processes share it. */
export async function limitRate(db: Database, key: string, { most, minutes }: Rate): Promise<void> {
  const until = sql`now() + make_interval(mins => ${minutes})`
  const over = sql`${attempts.until} <= now()`
  const [row] = await db
    .insert(attempts)
    .values({ key: hashOfText(key), count: 1, until })
    .onConflictDoUpdate({
      target: attempts.key,
      set: {
        count: sql`case when ${over} then 1 else ${attempts.count} + 1 end`,
        until: sql`case when ${over} then ${until} else ${attempts.until} end`,
      },
    })
    .returning({ count: attempts.count })
  if (required(row).count > most) throw new Refused({ code: 'tooOften', most, minutes })
}
