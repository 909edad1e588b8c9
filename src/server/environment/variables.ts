import { LOG_FORMATS, LOG_LEVELS } from '../log'
import { BadValue, countUpTo, hostAndPath, oneOf, onOrOff, pageUrl, sender, serviceUrl } from './values'

const MOST_MATCHES = 100_000

const READERS = {
  DATABASE_URL: serviceUrl(['postgres', 'postgresql'], 'postgres://USER:PASSWORD@HOST/DATABASE'),
  REDIS_URL: serviceUrl(['redis', 'rediss'], 'redis://HOST:6379'),
  PUBLIC_ADDRESS: hostAndPath,
  PUBLIC_URL: pageUrl,
  SMTP_URL: serviceUrl(['smtp', 'smtps'], 'smtps://USER:PASSWORD@HOST'),
  MAIL_FROM: sender,
  RATED: onOrOff,
  TRUST_PROXY: onOrOff,
  MOST_MATCHES: countUpTo(MOST_MATCHES),
  LOG_LEVEL: oneOf(LOG_LEVELS),
  LOG_FORMAT: oneOf(LOG_FORMATS),
}

export type Name = keyof typeof READERS
export type Variables = { [N in Name]?: ReturnType<(typeof READERS)[N]> }
export type Environment = Record<string, string | undefined>

export const NAMES = Object.keys(READERS) as Name[]

const NEEDS: [name: Name, needed: Name, why: string][] = [
  ['REDIS_URL', 'DATABASE_URL', 'processes cannot share a data folder'],
  ['PUBLIC_ADDRESS', 'REDIS_URL', 'it tells several processes apart'],
  ['SMTP_URL', 'MAIL_FROM', 'mail must have a sender'],
  ['SMTP_URL', 'PUBLIC_URL', 'sign-in links lead there'],
  ['MAIL_FROM', 'SMTP_URL', 'no mail is sent without it'],
]

/** Docker's `--env-file` and Windows' `set` leave quotes in a value. An empty variable counts as not set. */
const tidied = (text = ''): string => text.trim().replace(/^(["'])\s*(.*?)\s*\1$/, '$2')

/** Reads the named variables, and tells of every fault among them at once. */
export function readVariables(environment: Environment, names = NAMES): { variables: Variables; faults: string[] } {
  const given = names.filter((name) => tidied(environment[name]) !== '')
  const variables: Variables = {}
  const faults: string[] = []
  for (const name of given) {
    try {
      Object.assign(variables, { [name]: READERS[name](tidied(environment[name])) })
    } catch (error) {
      if (!(error instanceof BadValue)) throw error
      faults.push(`${name} ${error.message}`)
    }
  }
  for (const [name, needed, why] of NEEDS) {
    if (given.includes(name) && !given.includes(needed)) faults.push(`${name} needs ${needed}, as ${why}`)
  }
  if (variables.LOG_LEVEL === 'error' && !given.includes('SMTP_URL')) {
    faults.push('LOG_LEVEL=error needs SMTP_URL, as it would hide the sign-in links')
  }
  return { variables, faults }
}
