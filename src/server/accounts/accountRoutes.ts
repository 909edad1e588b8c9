import { eq } from 'drizzle-orm'
import type { IncomingMessage } from 'node:http'
import * as z from 'zod/mini'
import { ACCOUNT_ROUTES, cleanEmail, type AccountStatus } from '../../api/accounts'
import { readBody } from '../http/messages'
import { addressOf } from '../http/origins'
import { limitRate } from '../http/rateLimit'
import { route, type Route } from '../http/Route'
import { nameFrom, Refused } from '../Refused'
import type { AccountContext } from './AccountContext'
import { deleteAccount } from './deleteAccount'
import { exportData } from './exportData'
import { attach } from './guests'
import { guestOf } from './identify'
import type { OwnData } from './OwnData'
import { users } from './schema'
import { statusOf } from './status'

const EXPORTS_TO_ADDRESS = { most: 20, minutes: 15 }
/** Each guest lengthens every query for the account's history. */
const GUESTS_TO_ACCOUNT = { most: 5, minutes: 60 }

const renamingSchema = z.object({ name: z.string() })
const deletionSchema = z.object({ email: z.string() })
const emptySchema = z.object({})

export function accountRoutes(context: AccountContext, parts: Record<string, OwnData>): Route[] {
  const { online, sessions, settings, identify } = context

  async function signedIn(request: IncomingMessage) {
    const session = await sessions.of(request)
    if (!session) throw new Refused({ code: 'signInFirst' })
    return { account: session.account, guest: guestOf(request), db: await online.database() }
  }

  const status: Route['answer'] = async (request, _, response): Promise<AccountStatus> =>
    statusOf(context, guestOf(request), (await sessions.of(request, response))?.account)

  async function rename(request: IncomingMessage): Promise<AccountStatus> {
    const name = nameFrom((await readBody(request, renamingSchema)).name)
    const { db, account, guest } = await signedIn(request)
    await db.update(users).set({ name, updatedAt: new Date() }).where(eq(users.id, account.id))
    return statusOf(context, guest, { ...account, name })
  }

  async function attachGuest(request: IncomingMessage): Promise<AccountStatus> {
    await readBody(request, emptySchema)
    const { db, account, guest } = await signedIn(request)
    await limitRate(db, `guests to ${account.id}`, GUESTS_TO_ACCOUNT)
    await attach(db, guest, account.id)
    return statusOf(context, guest, account)
  }

  async function download(request: IncomingMessage): Promise<object> {
    const owner = await identify(request)
    const db = online.mayHaveMatches ? await online.database() : undefined
    if (db) await limitRate(db, `exports to ${addressOf(request, settings.trustProxy)}`, EXPORTS_TO_ADDRESS)
    return exportData(db, owner, parts)
  }

  /** The body names the account, since another tab may have signed in to a different one meanwhile. */
  const remove: Route['answer'] = async (request, _, response): Promise<AccountStatus> => {
    const { email } = await readBody(request, deletionSchema)
    const { db, account, guest } = await signedIn(request)
    if (cleanEmail(email) !== account.email) throw new Refused({ code: 'signInFirst' })
    await deleteAccount(db, account.id, parts)
    sessions.forget(response)
    return statusOf(context, guest)
  }

  return [
    route('GET', ACCOUNT_ROUTES.account, status),
    route('DELETE', ACCOUNT_ROUTES.account, remove),
    route('POST', ACCOUNT_ROUTES.name, rename),
    route('POST', ACCOUNT_ROUTES.guest, attachGuest),
    route('GET', ACCOUNT_ROUTES.export, download),
  ]
}
