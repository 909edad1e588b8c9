import { boolean, pgTable, text, timestamp } from 'drizzle-orm/pg-core'

// better-auth decides the fields of `users`, `sessions` and `verifications`, those that stay empty included.

const moment = (name: string) => timestamp(name, { withTimezone: true }).notNull()
const stamps = () => ({ createdAt: moment('created_at').defaultNow(), updatedAt: moment('updated_at').defaultNow() })

export const users = pgTable('users', {
  id: text().primaryKey(),
  /** What other players see. The email is never shown to them. */
  name: text().notNull(),
  email: text().notNull(),
  emailVerified: boolean('email_verified').notNull().default(false),
  image: text(),
  ...stamps(),
})

/** The guests whose history counts as an account's. */
export const guests = pgTable('guests', {
  player: text().primaryKey(),
  account: text().notNull(),
  attachedAt: moment('attached_at').defaultNow(),
})

export const sessions = pgTable('sessions', {
  id: text().primaryKey(),
  userId: text('account').notNull(),
  token: text().notNull(),
  ipAddress: text('ip_address'),
  userAgent: text('user_agent'),
  expiresAt: moment('expires_at'),
  ...stamps(),
})

/** The links that can still be spent. */
export const verifications = pgTable('verifications', {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: moment('expires_at'),
  ...stamps(),
})

/** What better-auth does not keep of a link: which guest asked for it, and why it no longer works. */
export const signInLinks = pgTable('sign_in_links', {
  hash: text().primaryKey(),
  email: text().notNull(),
  guest: text().notNull(),
  name: text().notNull(),
  used: boolean().notNull().default(false),
  expiresAt: moment('expires_at'),
})

export const serverSecrets = pgTable('server_secrets', { name: text().primaryKey(), value: text().notNull() })
