import { aGuest } from '../../../bench/online/BotClient'
import { ACCOUNT_ROUTES, tokenIn } from '../../../src/api/accounts'
import { required } from '../../../src/lib/required'
import { GUEST_HEADER, type Credentials } from '../../../src/match/protocol'
import { accountPlayer } from '../../../src/match/seats'
import { users } from '../../../src/server/accounts/schema'
import type { aServer } from './aServer'

type Server = Awaited<ReturnType<typeof aServer>>

/** What a guest's browser sends with each request. */
export const headersOf = ({ secret }: Credentials) => ({ 'Content-Type': 'application/json', [GUEST_HEADER]: secret })

/**
 * Signs a guest in by the link in the log of a server without mail, which attaches them. Two guests with one `email`
 * are two devices of one account. Send `headers` to ask as the account.
 */
export async function signIn(
  server: Server,
  guest = aGuest('Guest'),
  email = `${guest.secret.slice(0, 8)}@example.org`,
) {
  async function post(path: string, body: object) {
    const response = await server.get(path, { method: 'POST', headers: headersOf(guest), body: JSON.stringify(body) })
    const text = await response.text()
    if (!response.ok) throw new Error(text)
    return response
  }

  await post(ACCOUNT_ROUTES.links, { email, name: guest.name, language: 'en' })
  // Taken out of the log, which a test may expect to be empty.
  const [line] = server.log.splice(
    server.log.findLastIndex((each) => each.includes(email)),
    1,
  )
  const response = await post(ACCOUNT_ROUTES.session, { token: tokenIn(line), withAsker: false })
  const [cookie] = response.headers.getSetCookie()[0].split(';')
  const { id } = required((await server.db.select().from(users)).find((user) => user.email === email))
  return { guest, email, id, player: accountPlayer(id), headers: { ...headersOf(guest), cookie } }
}
