import { SIGN_IN_PATH } from '../../api/accounts'
import { parsedUrl } from './values'
import type { Variables } from './variables'

const HIDDEN = '[hidden]'

/** The server puts no secret in a message. These catch one that a library's error quotes. */
const SHAPES = [
  // What a URL has before its host.
  /(?<=:\/\/)[^\s/]*(?=@)/g,
  // A guest's secret, a match's key or a token.
  /[\da-f]{32,}/g,
  /(?<=\b(?:cookie|authorization)["']?: ?)\S.*/gi,
  /(?<=tanabata\.session=)[^\s;]+/g,
]

/** A password that is a plain word, as in `postgres:postgres@`, would take that word out of every message. */
const isPlainWord = (password: string): boolean => /^[a-z]{0,8}$/.test(password)

/** Both as they are written in the host's URLs, and as they are sent. */
export function passwordsIn({ DATABASE_URL, REDIS_URL, SMTP_URL }: Variables): string[] {
  const urls = [DATABASE_URL, REDIS_URL, SMTP_URL].flatMap((text) => parsedUrl(text ?? '') ?? [])
  return urls
    .flatMap(({ password, searchParams }) => [
      password,
      decodeURIComponent(password),
      searchParams.get('password') ?? '',
    ])
    .filter((password) => password.length > 3 && !isPlainWord(password))
}

/** The one secret that the host is meant to read. It ends its line, where it is easy to copy. */
const SIGN_IN_LINK = new RegExp(`(?<= )https?://[^\\s@]+#${SIGN_IN_PATH}/\\w+$`)

export function redacted(text: string, passwords: readonly string[]): string {
  const [link = ''] = SIGN_IN_LINK.exec(text) ?? []
  const rest = text.slice(0, text.length - link.length)
  return [...passwords, ...SHAPES].reduce<string>((left, secret) => left.replaceAll(secret, HIDDEN), rest) + link
}
