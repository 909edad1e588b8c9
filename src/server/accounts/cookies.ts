import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Settings } from '../settings'

export const SESSION_COOKIE = 'tanabata.session'

export const NO_SESSION = `${SESSION_COOKIE}=; Max-Age=0; Path=/; HttpOnly; SameSite=Lax`

/** As `name=value`. Whatever else lives on the same host sends its cookies too. */
export const sessionCookieOf = ({ headers }: IncomingMessage): string | undefined =>
  headers.cookie?.split(/;\s*/).find((cookie) => cookie.startsWith(`${SESSION_COOKIE}=`))

/** The headers need no trust: a client that lies in them only loses its own cookie. */
const isHttps = ({ headers }: IncomingMessage, { publicUrl }: Settings): boolean =>
  [publicUrl, headers.origin, headers['x-forwarded-proto']].some((sign) => String(sign).startsWith('https'))

/** A browser drops a `Secure` cookie that comes over plain HTTP, as on a home network. */
export function setCookies(response: ServerResponse, cookies: string[], settings: Settings): void {
  const secure = isHttps(response.req, settings) ? '; Secure' : ''
  for (const cookie of cookies) response.appendHeader('Set-Cookie', cookie + secure)
}
