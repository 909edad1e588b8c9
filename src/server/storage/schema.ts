import { inArray } from 'drizzle-orm'
import { bigint, integer, json, pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import type { BareField } from '../../match/field'
import type { Clock, Match, News, Stage } from '../../match/match'
import type { MatchResult, Report } from '../../match/report'
import type { GameMap } from '../../rules/run'

// The columns as queries see them. The SQL in `migrations` makes the tables, with their keys and indexes.

/** What has neither a column nor a table of its own. */
export type MatchState = Omit<Match, 'id' | 'stage' | 'clock' | 'fields' | 'result'>

const match = () => text().notNull()
const now = (name: string) => timestamp(name, { withTimezone: true }).notNull().defaultNow()

export const matches = pgTable('matches', {
  id: text().primaryKey(),
  key: text().notNull(),
  /** The version of the rules that it began under. */
  rules: integer().notNull(),
  stage: text().$type<Stage>().notNull(),
  state: json().$type<MatchState>().notNull(),
  clock: json().$type<Clock>().notNull(),
  createdAt: now('created_at'),
  /** The process that runs it. One that is no longer among `processes` counts as none. */
  owner: text(),
  /** Rises with each change of owner and each step. A write must name the present value. */
  fence: integer().notNull().default(0),
  /** How often a process has taken it up. */
  claims: integer().notNull().default(0),
})

export const UNFINISHED = inArray(matches.stage, ['lobby', 'build', 'wave'])

/** The server's running processes. */
export const processes = pgTable('processes', {
  id: text().primaryKey(),
  /** Where players reach it. Empty for a process that works alone. */
  address: text().notNull(),
  /** How many rooms it may open. */
  capacity: integer().notNull(),
  /** When its hold on its matches lapses, unless it is renewed. */
  until: timestamp({ withTimezone: true }).notNull(),
  /** Until then it takes no other process for dead. */
  waryUntil: timestamp('wary_until', { withTimezone: true }).notNull(),
})

/** Repeats who sits where, so that a player's matches can be found. */
export const seats = pgTable('seats', { match: match(), seat: integer().notNull(), player: text() })

export const maps = pgTable('maps', { match: match(), map: json().$type<GameMap>().notNull() })

export const fields = pgTable('fields', {
  match: match(),
  index: integer().notNull(),
  field: json().$type<BareField>().notNull(),
})

/** A match's log, in the order of `id`. */
export const steps = pgTable('steps', {
  match: match(),
  id: bigint({ mode: 'number' }).generatedByDefaultAsIdentity(),
  news: json().$type<News[]>().notNull(),
})

export const results = pgTable('results', {
  match: match(),
  result: json().$type<MatchResult>().notNull(),
  endedAt: now('ended_at'),
})

export const reports = pgTable('reports', {
  match: match(),
  seat: integer().notNull(),
  report: json().$type<Report>().notNull(),
})

/** How often something limited has been tried, until the count begins again. */
export const attempts = pgTable('attempts', {
  key: text().primaryKey(),
  count: integer().notNull(),
  until: timestamp({ withTimezone: true }).notNull(),
})
