import type { IncomingMessage } from 'node:http'
import * as z from 'zod/mini'
import { ACCOUNT_ROUTES, cleanEmail, LINK_MINUTES, linkRequestSchema, signInSchema, tokenIn } from '../../api/accounts'
import type { AccountStatus, LinkOffer, LinkSent } from '../../api/accounts'
import { readBody } from '../http/messages'
import { addressOf } from '../http/origins'
import { limitRate } from '../http/rateLimit'
import { route, type Route } from '../http/Route'
import { nameFrom, Refused } from '../Refused'
import type { AccountContext } from './AccountContext'
import { setCookies } from './cookies'
import { deliver } from './deliver'
import { attach, isAttached } from './guests'
import { guestOf } from './identify'
import { dropExpired, dropLink, liveLink, markUsed, noteLink } from './links'
import { statusOf } from './status'

/** They last as long as a link does, so whoever uses up a stranger's turns has sent them links that still work. */
const LINKS_TO_EMAIL = { most: 5, minutes: LINK_MINUTES }
const LINKS_FROM_ADDRESS = { most: 20, minutes: LINK_MINUTES }

const offerSchema = z.object({ token: z.string() })
const signOutSchema = z.object({ everywhere: z.boolean() })

export function signInRoutes(context: AccountContext): Route[] {
  const { online, sessions, settings } = context

  /** The answer is the same whether or not the address has an account. */
  async function sendLink(request: IncomingMessage): Promise<LinkSent> {
    const asked = await readBody(request, linkRequestSchema)
    const email = cleanEmail(asked.email)
    if (!email) throw new Refused({ code: 'badEmail' }, 400)
    const link = { email, name: nameFrom(asked.name), guest: guestOf(request) }

    const db = await online.database()
    await limitRate(db, `links from ${addressOf(request, settings.trustProxy)}`, LINKS_FROM_ADDRESS)
    await limitRate(db, `links to ${email}`, LINKS_TO_EMAIL)
    await dropExpired(db)
    const token = await (await sessions.auth()).issue(email, link.name)
    await noteLink(db, token, link)
    await deliver(context, request, { email, token, language: asked.language }).catch(async (error: unknown) => {
      await dropLink(db, token)
      throw error
    })
    return { email, mail: settings.mail !== undefined }
  }

  async function find(pasted: string) {
    const token = tokenIn(pasted)
    if (!token || !online.mayHaveMatches) throw new Refused({ code: 'linkUnknown' }, 404)
    const db = await online.database()
    return { db, token, link: await liveLink(db, token) }
  }

  async function offer(request: IncomingMessage): Promise<LinkOffer> {
    const { db, link } = await find((await readBody(request, offerSchema)).token)
    const settled = link.guest === guestOf(request) || (await isAttached(db, link.guest))
    return { email: link.email, asker: settled ? undefined : link.name }
  }

  /** The session goes to whoever holds the link. Their own guest is attached only if it asked for that link. */
  const signIn: Route['answer'] = async (request, _, response): Promise<AccountStatus> => {
    const asked = await readBody(request, signInSchema)
    const guest = guestOf(request)
    const { db, token, link } = await find(asked.token)
    const replaced = await sessions.of(request)
    const spent = await (await sessions.auth()).spend(token)
    if (!spent) throw new Refused({ code: 'linkUsed' }, 410)

    await db.transaction(async (tx) => {
      await markUsed(tx, token)
      if (link.guest === guest || asked.withAsker) await attach(tx, link.guest, spent.account.id)
    })
    if (replaced) await sessions.end(replaced)
    setCookies(response, spent.cookies, settings)
    return statusOf(context, guest, spent.account)
  }

  const signOut: Route['answer'] = async (request, _, response): Promise<AccountStatus> => {
    const { everywhere } = await readBody(request, signOutSchema)
    const guest = guestOf(request)
    const session = await sessions.of(request)
    if (session) await sessions.end(session, everywhere)
    else if (everywhere) throw new Refused({ code: 'signInFirst' })
    sessions.forget(response)
    return statusOf(context, guest)
  }

  return [
    route('POST', ACCOUNT_ROUTES.links, sendLink),
    route('POST', ACCOUNT_ROUTES.offer, offer),
    route('POST', ACCOUNT_ROUTES.session, signIn),
    route('DELETE', ACCOUNT_ROUTES.session, signOut),
  ]
}
