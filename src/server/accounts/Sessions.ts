import { eq } from 'drizzle-orm'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Online } from '../Online'
import type { Settings } from '../settings'
import type { Auth, Session } from './auth'
import { NO_SESSION, sessionCookieOf, setCookies } from './cookies'
import { sessions } from './schema'

/** Who is signed in. better-auth is slow to load, so that waits for the first link or cookie. */
export class Sessions {
  private opening?: Promise<Auth>

  constructor(
    private readonly online: Online,
    private readonly settings: Settings,
  ) {}

  /** After a failure, the next call tries again. */
  auth(): Promise<Auth> {
    return (this.opening ??= Promise.all([import('./auth'), this.online.database()])
      .then(([{ openAuth }, db]) => openAuth(db))
      .catch((error: unknown) => {
        this.opening = undefined
        throw error
      }))
  }

  /** Given a response to put the new cookie in, it also renews the session. */
  async of(request: IncomingMessage, response?: ServerResponse): Promise<Session | undefined> {
    const cookie = sessionCookieOf(request)
    if (!cookie || !this.online.mayHaveMatches) return undefined
    const { session, cookies } = await (await this.auth()).session(cookie, response !== undefined)
    if (response) setCookies(response, cookies, this.settings)
    return session
  }

  /** Not better-auth's sign-out, which reports success even if the session could not be deleted. */
  async end({ id, account }: Session, everywhere = false): Promise<void> {
    const db = await this.online.database()
    await db.delete(sessions).where(everywhere ? eq(sessions.userId, account.id) : eq(sessions.id, id))
  }

  forget(response: ServerResponse): void {
    setCookies(response, [NO_SESSION], this.settings)
  }
}
