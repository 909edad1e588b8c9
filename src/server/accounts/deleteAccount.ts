import { eq } from 'drizzle-orm'
import { Refused } from '../Refused'
import type { Database } from '../storage/database'
import { identityOf } from './guests'
import { dropLinksTo } from './links'
import type { OwnData } from './OwnData'
import { users } from './schema'
import { openSeats } from './status'

/** Deletes all of an account, or none of it. Its sessions and guests go with its row. */
export const deleteAccount = (db: Database, id: string, parts: Record<string, OwnData>): Promise<void> =>
  db.transaction(async (tx) => {
    // Under the lock no guest can be attached, whose history would be left behind.
    const [user] = await tx.select().from(users).where(eq(users.id, id)).for('update')
    if (!user) return
    const owner = await identityOf(tx, user)
    const matches = await openSeats(tx, owner.players)
    if (matches.length > 0) throw new Refused({ code: 'stillSeated', matches })

    for (const part of Object.values(parts)) await part.erase(tx, owner)
    await dropLinksTo(tx, user.email)
    await tx.delete(users).where(eq(users.id, id))
  })
