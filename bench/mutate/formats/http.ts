import assert from 'node:assert/strict'
import { sql } from 'drizzle-orm'
import { ACCOUNT_ROUTES, tokenIn } from '../../../src/api/accounts'
import { DAILY_ROUTE } from '../../../src/api/daily'
import { RANKS_ROUTES } from '../../../src/api/ranks'
import { pick } from '../../../src/lib/random'
import { GUEST_HEADER, ONLINE_VERSION, ROUTES } from '../../../src/match/protocol'
import { gameServer } from '../../../src/server/gameServer'
import { ACCEPTED, fixture, type Format } from '../Format'
import { mutated, mutatedText } from '../mutator'
import { databaseInMemory, restore } from './database'

type Asked = [method: string, path: string, body?: string]

const GUEST = { version: ONLINE_VERSION, secret: '0123456789abcdef'.repeat(2), name: 'Орихимэ' }
/** Stands for the token of the link that the server has last logged. */
const TOKEN = 'f'.repeat(32)

const BODIES: [method: string, path: string, body: object][] = [
  ['POST', ROUTES.matches, { ...GUEST, secret: 'a'.repeat(32), mode: 'coop', speed: 2, rated: false }],
  ['POST', 'matchmake/joinById/GAME22', GUEST],
  ['POST', ACCOUNT_ROUTES.links, { email: 'altair@example.org', name: 'Altair', language: 'ru' }],
  ['POST', ACCOUNT_ROUTES.offer, { token: TOKEN }],
  ['POST', ACCOUNT_ROUTES.session, { token: TOKEN, withAsker: true }],
  ['POST', ACCOUNT_ROUTES.name, { name: 'Вега' }],
  ['POST', ACCOUNT_ROUTES.guest, { none: null }],
  ['DELETE', ACCOUNT_ROUTES.session, { everywhere: false }],
  ['DELETE', ACCOUNT_ROUTES.account, { email: 'altair@example.org' }],
]

/** Only the second part of each is mutated. */
const ADDRESSES: [route: string, rest: string][] = [
  [`${ROUTES.matches}/`, 'GAME22'],
  [`${DAILY_ROUTE}/`, '2026-07-07'],
  [`${RANKS_ROUTES.history}/`, 'PAST22/file'],
  [`${RANKS_ROUTES.history}?`, 'before=PAST22'],
  [`${RANKS_ROUTES.statistics}?`, 'season=2026-Q4'],
  [`${RANKS_ROUTES.ladder}?`, 'season=2026-Q4'],
]

/** Answered by a real server on a free loopback port, which must neither fail nor complain. */
export async function http(): Promise<Format<Asked>> {
  const { db, close } = await databaseInMemory()
  await restore(db, fixture('backup-v1.jsonl.gz'))
  const log: string[] = []
  const server = await gameServer({
    port: 0,
    host: '127.0.0.1',
    clientFolder: 'public',
    storage: { exists: () => true, open: () => Promise.resolve({ db, close }) },
    log: (line) => log.push(line),
    settings: { rated: true, now: () => 0 },
  })
  const { cookie: first } = JSON.parse(fixture('backup-v1.session.json').toString()) as { cookie: string }
  let [cookie, token] = [first, TOKEN]

  return {
    mutant(random) {
      const [method, path, body] = pick(random, BODIES)
      if (random() < 0.7) return [method, path, mutated(JSON.stringify(body), random)]
      const [route, rest] = pick(random, ADDRESSES)
      return ['GET', route + encodeURI(mutatedText(rest, random))]
    },
    async take([method, path, body]) {
      // Or the limits on rates would refuse nearly all.
      await db.execute(sql`delete from attempts`)
      const headers = { 'Content-Type': 'application/json', [GUEST_HEADER]: GUEST.secret, cookie }
      const response = await fetch(`${server.origin}/${path}`, {
        method,
        headers,
        body: body?.replaceAll(TOKEN, token),
      })
      const text = await response.text()
      cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie
      for (const line of log.splice(0)) token = tokenIn(line) ?? assert.fail(line)
      if (response.ok) return ACCEPTED
      assert(response.status < 500, text)
      return (
        /"code\\?":\\?"(\w+)/.exec(text)?.[1] ??
        (method === 'GET' && response.status === 404 ? 'notFound' : assert.fail(text))
      )
    },
    close: server.stop,
  }
}
