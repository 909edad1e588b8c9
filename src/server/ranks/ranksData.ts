import { and, desc, eq, inArray, isNull } from 'drizzle-orm'
import type { Identity } from '../accounts/identity'
import type { OwnData } from '../accounts/OwnData'
import type { Database } from '../storage/database'
import { matches, reports, results, seats } from '../storage/schema'
import { eraseOwner } from './erase'
import { NEWEST_FIRST, ratingChangeOf } from './history'
import { outcomes, ratings } from './schema'

async function finishedMatches(db: Database, { players }: Identity): Promise<object[]> {
  const rows = await db
    .select({ own: outcomes, report: reports.report })
    .from(outcomes)
    .innerJoin(reports, and(eq(reports.match, outcomes.match), eq(reports.seat, outcomes.seat)))
    .where(inArray(outcomes.player, players))
    .orderBy(...NEWEST_FIRST)
  return rows.map(({ own, report }) => {
    const { match: code, endedAt, season, mode, profile, size, kind, ending } = own
    return { code, endedAt, season, mode, profile, size, kind, ending, rating: ratingChangeOf(own), report }
  })
}

/** Matches that are still open, and lobbies that closed. */
async function otherSeats(db: Database, { players }: Identity): Promise<object[]> {
  const rows = await db
    .select({ code: matches.id, createdAt: matches.createdAt, stage: matches.stage, state: matches.state, own: seats })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.match))
    .leftJoin(results, eq(results.match, seats.match))
    .where(and(inArray(seats.player, players), isNull(results.match)))
    .orderBy(desc(matches.createdAt))
  return rows.map(({ state, own, ...match }) => {
    const seat = state.seats.find(({ id }) => id === own.seat)
    return { ...match, mode: state.setup.mode, name: seat?.name, report: seat?.report }
  })
}

async function seasonRatings(db: Database, { account }: Identity): Promise<object[]> {
  if (!account) return []
  const { season, points, mu, sigma, matches: played, wins } = ratings
  return db
    .select({ season, points, mu, sigma, matches: played, wins })
    .from(ratings)
    .where(eq(ratings.account, account.id))
    .orderBy(desc(season))
}

export const ranksData: OwnData = {
  export: async (db, owner) => ({
    matches: await finishedMatches(db, owner),
    withoutResult: await otherSeats(db, owner),
    ratings: await seasonRatings(db, owner),
  }),
  erase: eraseOwner,
}
