import * as z from 'zod/mini'
import {
  ACCOUNT_ROUTES,
  accountStatusSchema,
  linkOfferSchema,
  linkSentSchema,
  PLAYER_DATA_FORMAT,
} from '../../../api/accounts'
import type { AccountRefusal, AccountStatus, LinkOffer, LinkRequest, LinkSent, SignIn } from '../../../api/accounts'
import { askAsMe, type Failed } from '../online/connection/api'
import { credentials, followAccount, guest } from '../online/guest'

export type AccountFailed = Failed<AccountRefusal>
export type Asked<Answer> = Promise<Answer | AccountFailed>

export const hasFailed = (answer: object): answer is AccountFailed => 'refusal' in answer

function followed(answer: AccountStatus | AccountFailed): AccountStatus | AccountFailed {
  if (hasFailed(answer)) return answer
  const { secret } = credentials()
  followAccount(answer)
  // The answer was about the guest that this browser has just ceased to be.
  return credentials().secret === secret ? answer : { ...answer, attached: false, seats: [] }
}

export async function askAccount(): Asked<AccountStatus> {
  const { signedIn } = guest()
  const answer = await askAsMe(ACCOUNT_ROUTES.account, accountStatusSchema)
  // A sign-in or sign-out has overtaken it.
  return guest().signedIn === signedIn ? followed(answer) : askAccount()
}

let catchingUp: Promise<unknown> | undefined

/** Fetches the name and seats that the account has got on other devices. A guest asks nothing. */
export async function catchUp(): Promise<void> {
  if (guest().signedIn) await (catchingUp ??= askAccount().finally(() => (catchingUp = undefined)))
}

const change = async (method: 'POST' | 'DELETE', path: string, body: object): Asked<AccountStatus> =>
  followed(await askAsMe(path, accountStatusSchema, { method, body }))

export const signIn = (body: SignIn): Asked<AccountStatus> => change('POST', ACCOUNT_ROUTES.session, body)

export const signOut = (everywhere: boolean): Asked<AccountStatus> =>
  change('DELETE', ACCOUNT_ROUTES.session, { everywhere })

export const rename = (name: string): Asked<AccountStatus> => change('POST', ACCOUNT_ROUTES.name, { name })

export const attachGuest = (): Asked<AccountStatus> => change('POST', ACCOUNT_ROUTES.guest, {})

export const deleteAccount = (email: string): Asked<AccountStatus> =>
  change('DELETE', ACCOUNT_ROUTES.account, { email })

export const askLink = (body: LinkRequest): Asked<LinkSent> =>
  askAsMe(ACCOUNT_ROUTES.links, linkSentSchema, { method: 'POST', body })

export const askOffer = (token: string): Asked<LinkOffer> =>
  askAsMe(ACCOUNT_ROUTES.offer, linkOfferSchema, { method: 'POST', body: { token } })

export const askData = (): Asked<{ format: string }> =>
  askAsMe(ACCOUNT_ROUTES.export, z.looseObject({ format: z.literal(PLAYER_DATA_FORMAT) }))
