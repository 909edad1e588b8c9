import { bigint, date, integer, pgTable, text, timestamp } from 'drizzle-orm/pg-core'

/** Every run that was accepted, in the order of `id`. Its commands are not kept. */
export const dailyEntries = pgTable('daily_entries', {
  id: bigint({ mode: 'number' }).generatedByDefaultAsIdentity(),
  day: date().notNull(),
  /** Unique within a day. */
  fingerprint: text().notNull(),
  player: text().notNull(),
  name: text().notNull(),
  /** The version of the rules that it was played under. */
  rules: integer().notNull(),
  score: integer().notNull(),
  waves: integer().notNull(),
  health: integer().notNull(),
  kills: integer().notNull(),
  ticks: integer().notNull(),
  sentAt: timestamp('sent_at', { withTimezone: true }).notNull().defaultNow(),
})
