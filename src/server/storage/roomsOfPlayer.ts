import { and, count, eq, sql } from 'drizzle-orm'
import { required } from '../../lib/required'
import { ONLINE_LIMITS } from '../../match/limits'
import { Refused } from '../Refused'
import type { Database } from './database'
import { matches, seats, UNFINISHED } from './schema'

const REFUSAL = { code: 'tooManyRooms', most: ONLINE_LIMITS.roomsPerPlayer } as const

export class TooManyRooms extends Refused {
  declare readonly refusal: typeof REFUSAL
}

/**
 * Refuses a player who has a seat in as many lobbies and unfinished matches as one may. In a transaction, it holds
 * back whoever else would seat that player, in any process, until the end.
 */
export async function checkRoomsOf(db: Database, player: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('tanabata seats'), hashtext(${player}))`)
  const [row] = await db
    .select({ rooms: count() })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.match))
    .where(and(eq(seats.player, player), UNFINISHED))
  if (required(row).rooms >= REFUSAL.most) throw new TooManyRooms(REFUSAL)
}
