import { and, count, desc, eq, inArray, sql, type AnyColumn, type SQL } from 'drizzle-orm'
import type { Statistics } from '../../api/ranks'
import type { Verdict } from '../../match/report'
import type { Database } from '../storage/database'
import { outcomes } from './schema'

const times = (outcome: Verdict['outcome']): SQL<number> =>
  sql`count(*) filter (where ${outcomes.outcome} = ${outcome})`.mapWith(Number)

const total = (column: AnyColumn): SQL<number> => sql`sum(${column})`.mapWith(Number)

/** Of all time, unless a season is given. The most played come first. */
export async function statisticsOf(db: Database, players: string[], season?: string): Promise<Statistics> {
  const own = inArray(outcomes.player, players)
  const { mode, profile, size, kind } = outcomes
  const totals = await db
    .select({
      ...{ mode, profile, size, kind },
      matches: count(),
      won: times('won'),
      drawn: times('draw'),
      lost: times('lost'),
      unfinished: times('unfinished'),
      meanPlace: sql`avg(${outcomes.place})`.mapWith(Number),
      mostWaves: sql`max(${outcomes.waves})`.mapWith(Number),
      seconds: total(outcomes.seconds),
      damage: total(outcomes.damage),
      kills: total(outcomes.kills),
      earned: total(outcomes.earned),
      spent: total(outcomes.spent),
    })
    .from(outcomes)
    .where(and(own, season === undefined ? undefined : eq(outcomes.season, season)))
    .groupBy(mode, profile, size, kind)
    .orderBy(desc(count()), desc(mode), size, kind, profile)
  const seasons = await db
    .selectDistinct({ name: outcomes.season })
    .from(outcomes)
    .where(own)
    .orderBy(desc(outcomes.season))
  return { seasons: seasons.map(({ name }) => name), totals }
}
