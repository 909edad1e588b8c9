import { drizzleAdapter } from 'better-auth/adapters/drizzle'
import { betterAuth } from 'better-auth/minimal'
import { magicLink } from 'better-auth/plugins/magic-link'
import { eq } from 'drizzle-orm'
import { randomBytes } from 'node:crypto'
import { LINK_MINUTES } from '../../api/accounts'
import { required } from '../../lib/required'
import { newKey } from '../secrets'
import type { Database } from '../storage/database'
import { SESSION_COOKIE } from './cookies'
import { serverSecrets, sessions, users, verifications } from './schema'

const DAY_SECONDS = 86_400
const SESSION_DAYS = 90
const TOKEN_BYTES = 16

export interface Session {
  id: string
  account: { id: string; name: string; email: string }
}

/** As much of better-auth as the game uses. None of its own routes is served. `cookies` are `Set-Cookie` lines. */
export interface Auth {
  /** Stores a new link, and gives its token. */
  issue: (email: string, name: string) => Promise<string>
  /** Makes the account if need be. Gives nothing if the link has been spent. */
  spend: (token: string) => Promise<{ account: Session['account']; cookies: string[] } | undefined>
  /** With `renew`, the session's days are counted afresh. */
  session: (cookie: string, renew?: boolean) => Promise<{ session?: Session; cookies: string[] }>
}

/** The first process to get here makes it, and all others sign cookies with the same one. */
async function cookieSecret(db: Database): Promise<string> {
  const name = 'cookies'
  await db.insert(serverSecrets).values({ name, value: newKey() }).onConflictDoNothing()
  const [row] = await db.select().from(serverSecrets).where(eq(serverSecrets.name, name))
  return required(row, 'secret').value
}

const configured = (db: Database, secret: string) =>
  betterAuth({
    secret,
    // It wants one for its own links and redirects, none of which is used.
    baseURL: 'http://localhost',
    database: drizzleAdapter(db, {
      provider: 'pg',
      schema: { user: users, session: sessions, verification: verifications },
    }),
    session: { expiresIn: SESSION_DAYS * DAY_SECONDS, updateAge: DAY_SECONDS },
    telemetry: { enabled: false },
    rateLimit: { enabled: false },
    // It would print failed queries with their tokens.
    logger: { disabled: true },
    advanced: {
      // `setCookies` decides for each request, under one name.
      useSecureCookies: false,
      cookies: { session_token: { name: SESSION_COOKIE } },
      // There is no table for passwords and other sites' accounts.
      database: { validateSchema: false },
    },
    plugins: [
      magicLink({
        expiresIn: LINK_MINUTES * 60,
        storeToken: 'hashed',
        generateToken: () => randomBytes(TOKEN_BYTES).toString('hex'),
        sendMagicLink: ({ token, metadata }) => (metadata as { take: (token: string) => void }).take(token),
      }),
    ],
  })

/** It tells of a bad link by throwing a redirect. */
const isRedirect = (error: unknown): boolean => error instanceof Error && 'status' in error && error.status === 'FOUND'

export async function openAuth(db: Database): Promise<Auth> {
  const { api } = configured(db, await cookieSecret(db))

  return {
    async issue(email, name) {
      let token: string | undefined
      const metadata = { take: (made: string) => void (token = made) }
      await api.signInMagicLink({ body: { email, name, metadata }, headers: new Headers() })
      return required(token, 'token')
    },

    async spend(token) {
      try {
        const spent = await api.magicLinkVerify({ query: { token }, headers: new Headers(), returnHeaders: true })
        return { account: spent.response.user, cookies: spent.headers.getSetCookie() }
      } catch (error) {
        if (isRedirect(error)) return undefined
        throw error
      }
    },

    async session(cookie, renew = false) {
      const { response, headers } = await api.getSession({
        headers: new Headers({ cookie }),
        query: { disableRefresh: !renew },
        returnHeaders: true,
      })
      const session = response ? { id: response.session.id, account: response.user } : undefined
      return { session, cookies: headers.getSetCookie() }
    },
  }
}
