import { eq } from 'drizzle-orm'
import { PLAYER_DATA_FORMAT } from '../../api/accounts'
import type { Database } from '../storage/database'
import type { Identity } from './identity'
import type { OwnData } from './OwnData'
import { guests, sessions, users } from './schema'

/** Without tokens and guests' hashes: the file may be passed on. */
async function accountData(db: Database, id: string): Promise<object> {
  const { name, email, createdAt } = users
  const [user] = await db.select({ name, email, createdAt }).from(users).where(eq(users.id, id))
  return {
    ...user,
    guests: await db
      .select({ attachedAt: guests.attachedAt })
      .from(guests)
      .where(eq(guests.account, id))
      .orderBy(guests.attachedAt),
    sessions: await db
      .select({ createdAt: sessions.createdAt, expiresAt: sessions.expiresAt })
      .from(sessions)
      .where(eq(sessions.userId, id))
      .orderBy(sessions.createdAt),
  }
}

/** All that is kept of a player. A server that has no database yet keeps nothing. */
export async function exportData(
  db: Database | undefined,
  owner: Identity,
  parts: Record<string, OwnData>,
): Promise<object> {
  const file: Record<string, unknown> = { format: PLAYER_DATA_FORMAT, version: 1, exportedAt: new Date() }
  if (!db) return { ...file, account: null }
  file.account = owner.account ? await accountData(db, owner.account.id) : null
  for (const [name, part] of Object.entries(parts)) file[name] = await part.export(db, owner)
  return file
}
