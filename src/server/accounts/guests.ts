import { eq } from 'drizzle-orm'
import { accountPlayer } from '../../match/seats'
import type { Database } from '../storage/database'
import type { Identity } from './identity'
import { guests } from './schema'

/** A guest stays with the first account that takes them. */
export async function attach(db: Database, player: string, account: string): Promise<void> {
  await db.insert(guests).values({ player, account }).onConflictDoNothing()
}

export const isAttached = async (db: Database, player: string): Promise<boolean> =>
  (await db.select().from(guests).where(eq(guests.player, player))).length > 0

export async function identityOf(db: Database, { id, name }: NonNullable<Identity['account']>): Promise<Identity> {
  const attached = await db.select().from(guests).where(eq(guests.account, id)).orderBy(guests.attachedAt)
  const player = accountPlayer(id)
  return { player, players: [player, ...attached.map((guest) => guest.player)], account: { id, name } }
}
