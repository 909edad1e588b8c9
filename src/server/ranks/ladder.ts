import { and, count, desc, eq, gt, min, type SQL } from 'drizzle-orm'
import { RANKS_LIMITS, type Ladder, type Rung } from '../../api/ranks'
import { users } from '../accounts/schema'
import type { Database } from '../storage/database'
import { ratings } from './schema'
import { seasonAt, seasonsBackTo } from './seasons'

type Row = Omit<Rung, 'place' | 'own'> & { account: string }

/** `asker` is an account's id. */
export async function ladderOf(db: Database, season: string, asker?: string): Promise<Omit<Ladder, 'access'>> {
  const { account, points, matches, wins } = ratings
  const inSeason = (condition?: SQL): SQL | undefined => and(eq(ratings.season, season), condition)
  const best = (condition?: SQL): Promise<Row[]> =>
    db
      .select({ account, name: users.name, points, matches, wins })
      .from(ratings)
      .innerJoin(users, eq(users.id, account))
      .where(inSeason(condition))
      .orderBy(desc(points), account)
      .limit(RANKS_LIMITS.ladderRows)
  const howMany = async (condition?: SQL): Promise<number> =>
    (await db.select({ rows: count() }).from(ratings).where(inSeason(condition)))[0]?.rows ?? 0
  const rungOf = ({ account: id, ...row }: Row, above: number): Rung => ({
    place: above + 1,
    ...row,
    own: id === asker,
  })

  const top = await best()
  const rungs = top.map((row) => rungOf(row, top.filter((other) => other.points > row.points).length))
  const [below] = asker === undefined || rungs.some(({ own }) => own) ? [] : await best(eq(account, asker))
  if (below) rungs.push(rungOf(below, await howMany(gt(points, below.points))))

  const now = new Date()
  const [earliest] = await db.select({ season: min(ratings.season) }).from(ratings)
  return { season, seasons: seasonsBackTo(earliest?.season ?? seasonAt(now), now), players: await howMany(), rungs }
}
