import { eq, lt, sql } from 'drizzle-orm'
import { LINK_MINUTES } from '../../api/accounts'
import { Refused } from '../Refused'
import { hashOfText } from '../secrets'
import type { Database } from '../storage/database'
import { sessions, signInLinks, verifications } from './schema'

type Link = typeof signInLinks.$inferSelect

const withToken = (token: string) => eq(signInLinks.hash, hashOfText(token))

export async function noteLink(
  db: Database,
  token: string,
  link: Pick<Link, 'email' | 'guest' | 'name'>,
): Promise<void> {
  const expiresAt = new Date(Date.now() + LINK_MINUTES * 60_000)
  await db.insert(signInLinks).values({ ...link, hash: hashOfText(token), expiresAt })
}

/** Refuses a link that will not work, with the reason. */
export async function liveLink(db: Database, token: string): Promise<Link> {
  const [link] = await db.select().from(signInLinks).where(withToken(token))
  if (!link) throw new Refused({ code: 'linkUnknown' }, 404)
  if (link.used) throw new Refused({ code: 'linkUsed' }, 410)
  if (link.expiresAt <= new Date()) throw new Refused({ code: 'linkExpired' }, 410)
  return link
}

export async function markUsed(db: Database, token: string): Promise<void> {
  await db.update(signInLinks).set({ used: true }).where(withToken(token))
}

export async function dropLink(db: Database, token: string): Promise<void> {
  await db.delete(signInLinks).where(withToken(token))
}

export async function dropLinksTo(db: Database, email: string): Promise<void> {
  await db.delete(signInLinks).where(eq(signInLinks.email, email))
  await db.delete(verifications).where(sql`${verifications.value}::json ->> 'email' = ${email}`)
}

/** A link is remembered for a day longer than it works, to tell its holder what became of it. */
export async function dropExpired(db: Database): Promise<void> {
  for (const table of [signInLinks, verifications, sessions]) {
    await db.delete(table).where(lt(table.expiresAt, sql`now() - interval '1 day'`))
  }
}
