import { and, eq, inArray, sql } from 'drizzle-orm'
import type { RatingChange } from '../../api/ranks'
import { required } from '../../lib/required'
import type { Match } from '../../match/match'
import type { Ending } from '../../match/report'
import { accountOf } from '../../match/seats'
import { users } from '../accounts/schema'
import type { Database } from '../storage/database'
import { ratings } from './schema'
import { NEWCOMER, pointsOf, skillsAfter } from './skill'

type Row = typeof ratings.$inferSelect

/**
 * Gives the ratings of those accounts that still exist, and holds them until the transaction ends. Rows are taken in
 * the order of their accounts, so matches that end at once wait for each other and never deadlock.
 */
async function lockRatings(tx: Database, accounts: string[], season: string): Promise<Row[]> {
  const existing = await tx
    .select({ account: users.id })
    .from(users)
    .where(inArray(users.id, accounts))
    .orderBy(users.id)
    .for('key share')
  if (existing.length === 0) return []
  const fresh = { season, ...NEWCOMER, points: pointsOf(NEWCOMER), matches: 0, wins: 0 }
  // An update that changes nothing locks an old row in the same pass that adds a new one.
  return tx
    .insert(ratings)
    .values(existing.map(({ account }) => ({ account, ...fresh })))
    .onConflictDoUpdate({ target: [ratings.account, ratings.season], set: { matches: sql`${ratings.matches}` } })
    .returning()
}

/** Stores what a finished match does to its players' ratings, and gives the changes by seat. */
export async function rateMatch(
  tx: Database,
  { seats }: Match,
  ending: Ending,
  season: string,
): Promise<Map<number, RatingChange>> {
  const accounts = seats.flatMap(({ player }) => accountOf(player) ?? [])
  const rows = await lockRatings(tx, accounts, season)
  const rivals = seats.map(({ player, report }) => {
    const row = rows.find(({ account }) => account === accountOf(player))
    // An account may have been deleted just as it sat down. The seat still counts for the others.
    return { ...required(report, 'report'), row, skill: row ?? NEWCOMER }
  })
  const skills = skillsAfter(rivals, ending)

  const changes = new Map<number, RatingChange>()
  for (const [index, { seat, outcome, row }] of rivals.entries()) {
    if (!row) continue
    const skill = required(skills[index])
    const points = pointsOf(skill)
    await tx
      .update(ratings)
      .set({ ...skill, points, matches: row.matches + 1, wins: row.wins + Number(outcome === 'won') })
      .where(and(eq(ratings.account, row.account), eq(ratings.season, season)))
    changes.set(seat, { before: row.points, after: points })
  }
  return changes
}
