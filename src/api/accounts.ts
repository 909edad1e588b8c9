import * as z from 'zod/mini'

/** Relative to the page. Every request carries `GUEST_HEADER`. */
export const ACCOUNT_ROUTES = {
  /** GET gives an `AccountStatus`. DELETE with `{ email }` deletes that account. */
  account: 'api/account',
  /** POST a `LinkRequest` to get a `LinkSent`. */
  links: 'api/account/links',
  /** POST `{ token }` to get a `LinkOffer`. That does not spend the link. */
  offer: 'api/account/offer',
  /** POST a `SignIn`, or DELETE with `{ everywhere }`. */
  session: 'api/account/session',
  /** POST `{ name }`. */
  name: 'api/account/name',
  /** POST `{}` to attach the asking guest to the account. */
  guest: 'api/account/guest',
  /** GET gives all that the server keeps of the player. */
  export: 'api/account/export',
}

/** The page that a link opens. The token follows it in the fragment, which browsers send to no server. */
export const SIGN_IN_PATH = '/sign-in'

export const LINK_MINUTES = 15

export const PLAYER_DATA_FORMAT = 'tanabata-player-data'

export const MAIL_LANGUAGES = ['en', 'ru'] as const
export type MailLanguage = (typeof MAIL_LANGUAGES)[number]

export type AccountRefusal =
  | { code: 'badEmail' | 'mailFailed' | 'linkUnknown' | 'linkUsed' | 'linkExpired' }
  /** The codes of the lobbies and unfinished matches that keep an account from being deleted. */
  | { code: 'stillSeated'; matches: string[] }

export const accountStatusSchema = z.object({
  /** False if links go to the server's log. */
  mail: z.boolean(),
  account: z.optional(z.object({ name: z.string(), email: z.string() })),
  /** The asking guest belongs to an account, which need not be this one. */
  attached: z.boolean(),
  /** The codes of the lobbies and unfinished matches in which the player has a seat, the latest first. */
  seats: z.array(z.string()),
})
export type AccountStatus = z.infer<typeof accountStatusSchema>

/** `name` is for the account, if it is a new one. */
export const linkRequestSchema = z.object({ email: z.string(), name: z.string(), language: z.enum(MAIL_LANGUAGES) })
export type LinkRequest = z.infer<typeof linkRequestSchema>

export const linkSentSchema = z.object({ email: z.string(), mail: z.boolean() })
export type LinkSent = z.infer<typeof linkSentSchema>

export const linkOfferSchema = z.object({
  email: z.string(),
  /** The name of the guest who asked for the link, if that was in another browser and they have no account yet. */
  asker: z.optional(z.string()),
})
export type LinkOffer = z.infer<typeof linkOfferSchema>

/** Anyone can ask for a link to any address, so another browser's guest is attached only `withAsker`. */
export const signInSchema = z.object({ token: z.string(), withAsker: z.boolean() })
export type SignIn = z.infer<typeof signInSchema>

/** The longest address that SMTP carries. */
const MOST_EMAIL_LENGTH = 254

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

/** An address as it is stored, or nothing if it is not one. */
export function cleanEmail(typed: string): string | undefined {
  const email = typed.replace(INVISIBLE, '').trim().toLowerCase()
  return email.length <= MOST_EMAIL_LENGTH ? z.email().safeParse(email).data : undefined
}

/** The token in a pasted link, or by itself. Mail programs break long lines, so spaces do not count. */
export function tokenIn(pasted: string): string | undefined {
  const text = pasted.replace(INVISIBLE, '').replace(/\s/g, '').toLowerCase()
  return new RegExp(`(?:^|${SIGN_IN_PATH}/)([0-9a-f]{32})`).exec(text)?.[1]
}
