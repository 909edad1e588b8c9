import type { Variables } from './variables'

const HIDDEN = '[hidden]'

/** The server puts no secret in a message. These catch one that a library's error quotes. */
const SHAPES = [
  // What a URL has before its host.
  /(?<=:\/\/)[^\s/]*(?=@)/g,
  // A guest's secret or a match's key, unless it is the token of a sign-in link.
  /(?<![\da-f]|token=)[\da-f]{32,}/gi,
  /(?<=\b(?:cookie|authorization)["']?: ?)[^\n]+/gi,
  /(?<=session_token=)[^\s;]+/g,
]

/** A password that is a plain word, as in `postgres:postgres@`, would take that word out of every message. */
const isPlainWord = (password: string): boolean => /^[a-z]{0,8}$/.test(password)

/** Both as they are written in the host's URLs, and as they are sent. */
export function passwordsIn({ DATABASE_URL, REDIS_URL, SMTP_URL }: Variables): string[] {
  const urls = [DATABASE_URL, REDIS_URL, SMTP_URL].flatMap((text) => (text ? new URL(text) : []))
  return urls
    .flatMap(({ password, searchParams }) => [
      password,
      decodeURIComponent(password),
      searchParams.get('password') ?? '',
    ])
    .filter((password) => password.length > 3 && !isPlainWord(password))
}

export const redacted = (text: string, passwords: readonly string[]): string =>
  [...passwords, ...SHAPES].reduce<string>((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
