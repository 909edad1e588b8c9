import { aGuest } from '../../../bench/online/BotClient'
import { ACCOUNT_ROUTES, tokenIn } from '../../../src/api/accounts'
import { required } from '../../../src/lib/required'
import { ROUTES } from '../../../src/match/protocol'
import { playerOf } from '../../../src/server/secrets'
import type { aServer } from './aServer'
import { headersOf } from './signIn'

type Server = Pick<Awaited<ReturnType<typeof aServer>>, 'get' | 'log'>

/** A guest with a cookie jar, who asks as the account pages do. */
export function aBrowser(server: Server, name: string, extra: Record<string, string> = {}) {
  const guest = aGuest(name)
  const jar = { cookie: '', given: [] as string[] }

  async function ask(method: string, path: string, body?: unknown) {
    const headers = { ...headersOf(guest), ...extra, cookie: jar.cookie }
    const response = await server.get(path, { method, headers, body: JSON.stringify(body) })
    jar.given = response.headers.getSetCookie()
    if (jar.given.length > 0) jar.cookie = jar.given[0].includes('Max-Age=0') ? '' : jar.given[0].split(';')[0]
    return JSON.parse(await response.text())
  }

  const askLink = (email: string, language = 'en') => ask('POST', ACCOUNT_ROUTES.links, { email, name, language })
  const spend = (token: string, withAsker = false) => ask('POST', ACCOUNT_ROUTES.session, { token, withAsker })

  async function loggedToken(email: string) {
    await askLink(email)
    return required(tokenIn(server.log.at(-1) ?? ''))
  }

  return {
    guest,
    player: playerOf(guest.secret),
    jar,
    ask,
    askLink,
    loggedToken,
    spend,
    offer: (token: string) => ask('POST', ACCOUNT_ROUTES.offer, { token }),
    signIn: async (email: string) => spend(await loggedToken(email)),
    status: () => ask('GET', ACCOUNT_ROUTES.account),
    signOut: (everywhere = false) => ask('DELETE', ACCOUNT_ROUTES.session, { everywhere }),
    openLobby: async (): Promise<string> =>
      (await ask('POST', ROUTES.matches, { ...guest, mode: 'survivor', speed: 4 })).code,
  }
}

export const refused = (code: string, details = {}) => ({ refusal: { code, ...details } })
