import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm'
import { RANKS_LIMITS, type HistoryEntry, type HistoryPage, type PastMatch, type RatingChange } from '../../api/ranks'
import { Refused } from '../Refused'
import type { Database } from '../storage/database'
import { results } from '../storage/schema'
import { outcomes, type Outcome } from './schema'

export const NEWEST_FIRST = [desc(outcomes.endedAt), desc(outcomes.match), desc(outcomes.seat)]

export const ratingChangeOf = ({ pointsBefore: before, pointsAfter: after }: Outcome): RatingChange | null =>
  before === null || after === null ? null : { before, after }

/** A page ends at a row and not at a number, so a match that ends meanwhile shifts nothing. */
const cursorOf = ({ endedAt, match, seat }: Outcome): string => `${endedAt.getTime()}-${match}-${seat}`

function olderThan(cursor: string): SQL {
  const [, time, match, seat] = /^(\d{1,13})-(\w{1,16})-(\d)$/.exec(cursor) ?? []
  if (!time) throw new Refused({ code: 'badMessage' })
  const endedAt = new Date(Number(time)).toISOString()
  return sql`(${outcomes.endedAt}, ${outcomes.match}, ${outcomes.seat}) < (${endedAt}, ${match}, ${Number(seat)})`
}

function entryOf(own: Outcome, company: Outcome[]): HistoryEntry {
  const { match: code, seat, mode, kind, ending, outcome, place, waves } = own
  return {
    ...{ code, seat, mode, kind, ending, outcome, place, waves },
    endedAt: own.endedAt.toISOString(),
    rating: ratingChangeOf(own),
    others: company
      .filter((other) => other.match === code && other.seat !== seat)
      .map((other) => ({ seat: other.seat, name: other.name, bot: other.bot })),
  }
}

export async function historyOf(db: Database, players: string[], before?: string): Promise<HistoryPage> {
  const most = RANKS_LIMITS.historyPage
  const found = await db
    .select()
    .from(outcomes)
    .where(and(inArray(outcomes.player, players), before === undefined ? undefined : olderThan(before)))
    .orderBy(...NEWEST_FIRST)
    .limit(most + 1)
  const page = found.slice(0, most)
  const codes = page.map(({ match }) => match)
  const company = await db.select().from(outcomes).where(inArray(outcomes.match, codes)).orderBy(outcomes.seat)
  const last = found.length > most ? page.at(-1) : undefined
  return { entries: page.map((own) => entryOf(own, company)), next: last ? cursorOf(last) : null }
}

/** To anyone who had no seat in it, a match is as if it did not exist. */
export async function pastMatch(db: Database, players: string[], code: string): Promise<PastMatch> {
  const [row] = await db
    .select({ own: outcomes, result: results.result })
    .from(outcomes)
    .innerJoin(results, eq(results.match, outcomes.match))
    .where(and(eq(outcomes.match, code), inArray(outcomes.player, players)))
    .orderBy(outcomes.seat)
    .limit(1)
  if (!row) throw new Refused({ code: 'noSuchMatch' })
  return { seat: row.own.seat, result: row.result, rating: ratingChangeOf(row.own) }
}
