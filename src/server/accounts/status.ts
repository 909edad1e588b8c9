import { and, desc, eq, inArray } from 'drizzle-orm'
import type { AccountStatus } from '../../api/accounts'
import type { RouteContext } from '../http/Route'
import type { Database } from '../storage/database'
import { matches, seats, UNFINISHED } from '../storage/schema'
import type { Session } from './auth'
import { identityOf, isAttached } from './guests'

/** The codes of the lobbies and unfinished matches in which these players sit, the latest first. */
export async function openSeats(db: Database, players: string[]): Promise<string[]> {
  const rows = await db
    .select({ code: matches.id })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.match))
    .where(and(inArray(seats.player, players), UNFINISHED))
    .orderBy(desc(matches.createdAt))
  return [...new Set(rows.map(({ code }) => code))]
}

export async function statusOf(
  { online, settings }: RouteContext,
  guest: string,
  account?: Session['account'],
): Promise<AccountStatus> {
  const mail = settings.mail !== undefined
  if (!online.mayHaveMatches) return { mail, attached: false, seats: [] }
  const db = await online.database()
  const players = account ? (await identityOf(db, account)).players : [guest]
  return {
    mail,
    account: account && { name: account.name, email: account.email },
    attached: await isAttached(db, guest),
    seats: await openSeats(db, players),
  }
}
