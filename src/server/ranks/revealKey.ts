import { and, eq, inArray } from 'drizzle-orm'
import { RANKS_LIMITS } from '../../api/ranks'
import { encodeMatch } from '../../match/matchFile'
import type { Identity } from '../accounts/identity'
import { limitRate } from '../http/rateLimit'
import { Refused } from '../Refused'
import type { Database } from '../storage/database'
import { matches, results, seats, steps } from '../storage/schema'

const FORBIDDEN = 403

/** A match's file, key and all. This is the one way by which a key leaves the server. */
export async function revealKey(db: Database, { player, players }: Identity, code: string): Promise<string> {
  const [row] = await db
    .select({ head: matches, result: results.result })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.match))
    .leftJoin(results, eq(results.match, seats.match))
    .where(and(eq(seats.match, code), inArray(seats.player, players)))
  if (!row) throw new Refused({ code: 'noSuchMatch' })
  const { head, result } = row
  if (result?.trust !== 'server_rated') throw new Refused({ code: 'keySealed' }, FORBIDDEN)

  await limitRate(db, `match-file:${player}`, RANKS_LIMITS.files)
  const { id, stage, clock, state, key } = head
  const log = await db.select({ news: steps.news }).from(steps).where(eq(steps.match, id)).orderBy(steps.id)
  return encodeMatch(
    { ...state, id, stage, clock, result },
    key,
    log.flatMap(({ news }) => news),
  )
}
