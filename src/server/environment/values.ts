// Each reader gives a variable's value, or throws what is wrong with it. None quotes the text: it may hold a password.

export type Reader<T> = (text: string) => T

export class BadValue extends Error {}

const ON = ['on', 'true', 'yes', '1']
const OFF = ['off', 'false', 'no', '0']

export const onOrOff: Reader<boolean> = (text) => {
  if (![...ON, ...OFF].includes(text.toLowerCase())) throw new BadValue('must be on or off')
  return ON.includes(text.toLowerCase())
}

export const oneOf =
  <T extends string>(choices: readonly T[]): Reader<T> =>
  (text) => {
    const choice = choices.find((each) => each === text.toLowerCase())
    if (!choice) throw new BadValue(`must be one of ${choices.join(', ')}`)
    return choice
  }

export const countUpTo =
  (most: number): Reader<number> =>
  (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text)
    throw new BadValue(`must be a whole number from 1 to ${most}`)
  }

export function parsedUrl(text: string): URL | undefined {
  try {
    // The libraries that connect decode a password, and would throw at a stray percent sign.
    decodeURIComponent(text)
    // PostgreSQL's URL for a socket has a user and no host.
    return new URL(/[?&]host=/.test(text) ? text.replace('@/', '@localhost/') : text)
  } catch {
    return undefined
  }
}

/** Where a database or a mail server is, perhaps with a password. */
export const serviceUrl =
  (schemes: string[], example: string): Reader<string> =>
  (text) => {
    const scheme = /^(\w+):\/\//.exec(text)?.[1]?.toLowerCase()
    if (!scheme || !schemes.includes(scheme)) throw new BadValue(`must be a URL such as ${example}`)
    const url = parsedUrl(text)
    // A password with one of these signs in it ends the host early, and leaves its own @ further on.
    if (!url || url.hash || url.pathname.includes('@') || (url.search.includes('@') && !url.username)) {
      throw new BadValue('is not a valid URL: check its port, and write / ? # % in a password as %2F %3F %23 %25')
    }
    if (!url.hostname && !url.searchParams.has('host')) throw new BadValue(`has no host, as in ${example}`)
    return scheme + text.slice(scheme.length)
  }

function plainWebUrl(text: string): URL | undefined {
  const url = /^https?:\/\//i.test(text) ? parsedUrl(text) : undefined
  return url && !(url.username || url.password || url.search || url.hash) ? url : undefined
}

/** With a slash at the end. */
export const pageUrl: Reader<string> = (text) => {
  const url = plainWebUrl(text)
  if (!url) throw new BadValue('must be a URL such as https://game.example.org, with no password, ? or #')
  return url.origin + url.pathname.replace(/\/*$/, '/')
}

/** A host, perhaps with a port and a path. A browser reaches it by its page's own scheme, so one given here is dropped. */
export const hostAndPath: Reader<string> = (text) => {
  const bare = text.replace(/^(http|ws)s?:\/\//i, '').replace(/\/+$/, '')
  if (/\s|\/\/|^\//.test(bare) || !plainWebUrl(`http://${bare}`)) {
    throw new BadValue('must be a host with any port and path, such as game.example.org/a')
  }
  return bare
}

const MAILBOX = /^[^\s<>@,;]+@[^\s<>@,;]+$/

export const sender: Reader<string> = (text) => {
  if (MAILBOX.test(/^[^<>\p{Cc}]*<(.*)>$/u.exec(text)?.[1] ?? text)) return text
  throw new BadValue('must be a mail address, such as game@example.org or Tanabata <game@example.org>')
}
