import { boolean, doublePrecision, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import type { MatchKind } from '../../api/ranks'
import type { OnlineMode } from '../../content/online'
import type { Ending, Verdict } from '../../match/report'

/** A seat of a finished match, in the few numbers that lists and sums need, so that they read no JSON. */
export const outcomes = pgTable('outcomes', {
  match: text().notNull(),
  seat: integer().notNull(),
  /** Null for a bot, and once the account is deleted. */
  player: text(),
  name: text().notNull(),
  bot: boolean().notNull(),
  endedAt: timestamp('ended_at', { withTimezone: true, precision: 3 }).notNull(),
  season: text().notNull(),
  mode: text().$type<OnlineMode>().notNull(),
  profile: text().notNull(),
  size: integer().notNull(),
  kind: text().$type<MatchKind>().notNull(),
  ending: text().$type<Ending>().notNull(),
  outcome: text().$type<Verdict['outcome']>().notNull(),
  place: integer(),
  waves: integer().notNull(),
  seconds: integer().notNull(),
  damage: doublePrecision().notNull(),
  kills: integer().notNull(),
  /** Null where the purse was shared. */
  earned: doublePrecision(),
  spent: doublePrecision().notNull(),
  pointsBefore: integer('points_before'),
  pointsAfter: integer('points_after'),
})

export type Outcome = typeof outcomes.$inferSelect

/** An account's rating in a season. `points` follow from `mu` and `sigma`, and order the ladder. */
export const ratings = pgTable('ratings', {
  account: text().notNull(),
  season: text().notNull(),
  mu: doublePrecision().notNull(),
  sigma: doublePrecision().notNull(),
  points: integer().notNull(),
  matches: integer().notNull(),
  wins: integer().notNull(),
})
