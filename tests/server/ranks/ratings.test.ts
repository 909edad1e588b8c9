import { Client } from 'colyseus.js'
import { expect, test, vi } from 'vitest'
import { aGuest, type BotClient } from '../../../bench/online/BotClient'
import { ACCOUNT_ROUTES } from '../../../src/api/accounts'
import { CLOCKS } from '../../../src/content/online'
import { users } from '../../../src/server/accounts/schema'
import { ranksData } from '../../../src/server/ranks/ranksData'
import { ratings } from '../../../src/server/ranks/schema'
import { fileWith, tanabata } from '../../cli/tanabata'
import { aLobby, aMatch, NAMES } from '../../support/aMatch'
import { aRatedLobby, aRatedMatch } from '../../support/aRatedMatch'
import { allUntil, aServer, codeOf, denialOf, playRound } from '../support/aServer'
import { dump } from '../support/database'
import { signIn } from '../support/signIn'
import { ask, aVisitor, begin, ended, keep, SURRENDER, today, type Person, type Server } from './past'

// The points are worked out in skill.test.ts.
const WIN = { before: 1000, after: 1138 }
const LOSS = { before: 1000, after: 927 }
const SEALED = { status: 403, code: 'keySealed' }

type Account = Awaited<ReturnType<typeof signIn>>

async function accounts(server: Server, count: number) {
  const all: Account[] = []
  for (const name of NAMES.slice(0, count)) all.push(await signIn(server, aGuest(name)))
  return all
}

const duelLostBy = (seat: number) => aRatedMatch(2).ask(seat, SURRENDER)
const ratingIn = async (server: Server, person: Person, code: string) =>
  (await ask(server, person, `history/${code}`)).rating

async function create(server: Server, { guest, headers }: Pick<Account, 'guest'> & Person, mode = 'survivor') {
  const body = JSON.stringify({ ...guest, mode, speed: 4, rated: true })
  return (await server.get('api/matches', { method: 'POST', headers, body })).json()
}

/** Joins with the account's cookie, as a browser would. */
function joinAs(server: Server, code: string, { guest, headers }: Account) {
  const spy = vi.spyOn(Client.prototype, 'joinById').mockImplementation(function (this: Client, ...args) {
    spy.mockRestore()
    this.http.headers = { cookie: headers.cookie }
    return this.joinById(...args)
  })
  return server.join(code, guest)
}

async function startRated(server: Server, people: Account[]) {
  const { code } = await create(server, people[0])
  const clients: BotClient[] = []
  for (const person of people) clients.push(await joinAs(server, code, person))
  for (const client of clients) await client.must({ type: 'setReady', ready: true })
  await clients[0].must({ type: 'start' })
  await allUntil(clients, ({ view }) => view.field)
  return clients
}

async function verify(server: Server, { headers }: Person, code: string, hash: string) {
  const file = fileWith(await (await server.get(`api/history/${code}/file`, { headers })).text())
  return tanabata(['verify', file, '--hash', hash])
}

test('rated play is off until the host switches it on, and is for accounts in last survivor', async () => {
  const server = await aServer()
  const [host] = await accounts(server, 1)
  const visitor = aVisitor()
  expect(await ask(server, host, 'rated')).toEqual({ switchedOn: false, signedIn: true })
  expect(await create(server, host)).toEqual({ refusal: { code: 'ratedOff' } })

  await server.restart(() => Object.assign(server.settings, { rated: true }))
  expect(await ask(server, visitor, 'rated')).toEqual({ switchedOn: true, signedIn: false })
  expect(await create(server, visitor)).toEqual({ refusal: { code: 'signInFirst' } })
  expect(await create(server, host, 'coop')).toEqual({ refusal: { code: 'notInRated' } })
  const { code } = await create(server, host)
  expect(await denialOf(server.join(code))).toEqual({ code: 'signInFirst' })
})

test('a rated match is rated once, and only then gives up a key that its draws follow from', async () => {
  const server = await aServer({ rated: true })
  const people = await accounts(server, 3)
  const clients = await startRated(server, people)
  const code = codeOf(clients[0])
  const { keyHash } = clients[0].view.table
  await playRound(server, clients)
  await clients[0].must(SURRENDER)
  for (const person of people) expect(await ask(server, person, `history/${code}/file`)).toEqual(SEALED)

  const mend = await server.breakWrites()
  expect(await clients[2].ask(SURRENDER)).toEqual({ code: 'notSaved' })
  expect([await server.count('ratings'), await server.count('outcomes')]).toEqual([0, 0])
  await mend()
  await vi.waitFor(() => clients[2].must(SURRENDER), 10_000)
  expect(await clients[1].ask(SURRENDER)).toEqual({ code: 'matchOver' })
  await server.restart()

  const changes = await Promise.all(people.map((person) => ratingIn(server, person, code)))
  expect(changes).toEqual([890, 1130, 1062].map((after) => ({ before: 1000, after })))
  expect((await ask(server, people[2], 'ladder')).rungs).toEqual([
    { place: 1, name: 'Hikoboshi', points: 1130, matches: 1, wins: 1, own: false },
    { place: 2, name: 'Magpie', points: 1062, matches: 1, wins: 0, own: true },
    { place: 3, name: 'Orihime', points: 890, matches: 1, wins: 0, own: false },
  ])

  const checked = await verify(server, people[0], code, keyHash)
  expect(checked).toMatchObject({ code: 0, out: expect.stringMatching(/Draws checked: [1-9]\d+\. Waves: 1\./) })
  expect(checked.out).toContain(`${keyHash}, as shown at the start`)
  expect((await verify(server, people[0], code, '0'.repeat(64))).code).toBe(1)

  const { key } = await server.stored(code)
  for (const { frames } of clients) expect(Buffer.concat(frames).includes(key)).toBe(false)
  const file = JSON.stringify(await ask(server, people[0], `history/${code}/file`))
  for (const { id, email } of people) expect(file).not.toMatch(new RegExp(`${id}|${email}`))
  expect(await ask(server, aVisitor(), `history/${code}/file`)).toEqual({ status: 404, code: 'noSuchMatch' })
})

test('a casual match and a closed lobby never give their keys, and files are limited', async () => {
  const server = await aServer()
  const people = await accounts(server, 2)
  const file = async (code: string) => ask(server, people[0], `history/${code}/file`)
  for (const game of [aMatch('survivor', 2).ask(0, SURRENDER), aRatedLobby(2).ask(0, { type: 'close' })]) {
    expect(await file(await keep(server, game, people))).toEqual(SEALED)
  }
  const code = await keep(server, duelLostBy(0), people)
  for (let times = 0; times < 20; times++) expect(await file(code)).toHaveProperty('key')
  expect(await file(code)).toEqual({ status: 429, code: 'tooOften', most: 20, minutes: 10 })
})

test.each([
  ['costs both a loss', false, LOSS],
  ['is unrated if the server had stopped in the middle of it', true, null],
])('abandoning a match %s', async (_, interrupted, change) => {
  const server = await aServer({ rated: true, clocks: { ...CLOCKS, abandon: 2000 } })
  const people = await accounts(server, 2)
  const clients = await startRated(server, people)
  await (interrupted ? server.restart() : Promise.all(clients.map((client) => client.drop())))
  server.time.run()
  await vi.waitFor(async () => expect(await server.count('results')).toBe(1), 30_000)
  for (const person of people) {
    const { entries } = await ask(server, person, 'history')
    expect(entries).toMatchObject([{ kind: 'rated', ending: 'abandoned', outcome: 'unfinished', rating: change }])
  }
})

test('a fault rates nobody, not even one who was out', async () => {
  const server = await aServer()
  const people = await accounts(server, 3)
  const code = await keep(server, ended(aRatedMatch(3).ask(0, SURRENDER), 'fault'), people)
  expect([await ratingIn(server, people[0], code), await server.count('ratings')]).toEqual([null, 0])
})

test('matches that end at once each build on the other', async () => {
  const server = await aServer()
  const people = await accounts(server, 2)
  const finishes: (() => Promise<string>)[] = []
  for (const order of [people, people.toReversed(), people]) finishes.push(await begin(server, duelLostBy(0), order))
  await Promise.all(finishes.map((finish) => finish()))
  const { entries } = await ask(server, people[0], 'history')
  const { rungs } = await ask(server, people[0], 'ladder')
  const own = rungs.find((rung) => rung.own)
  expect(own).toMatchObject({ matches: 3, wins: 1 })
  // Each change starts where another ended, but for the first.
  const ends = [1000, ...entries.map(({ rating }) => rating.after)]
  expect([own.points, ...entries.map(({ rating }) => rating.before)].sort()).toEqual(ends.sort())
})

test('a season starts afresh, and the last one stays as it ended', async () => {
  const server = await aServer()
  const people = await accounts(server, 2)
  today('2025-12-31T23:59:59Z')
  await keep(server, duelLostBy(0), people)
  today('2026-04-01T00:00:00Z')
  expect(await ratingIn(server, people[0], await keep(server, duelLostBy(1), people))).toEqual(WIN)

  expect(await ask(server, people[0], 'ladder')).toMatchObject({
    season: '2026-Q2',
    seasons: ['2026-Q2', '2026-Q1', '2025-Q4'],
    rungs: [{ name: 'Orihime', points: 1138 }, { name: 'Hikoboshi' }],
  })
  const { rungs } = await ask(server, people[0], 'ladder?season=2025-Q4')
  expect(rungs).toMatchObject([{ name: 'Hikoboshi' }, { name: 'Orihime', points: 927 }])
})

test("the ladder has the top fifty and the asker's own place, which equals share", async () => {
  const server = await aServer()
  const people = await accounts(server, 2)
  today('2026-07-07T12:00:00Z')
  await keep(server, duelLostBy(0), people)
  // Sixty more, in pairs: 1400, 1400, 1390, 1390 and so on down to 1110.
  const crowd = Array.from({ length: 60 }, (_, index) => ({ id: `id${index}`, points: 1400 - 10 * (index >> 1) }))
  await server.db.insert(users).values(crowd.map(({ id }) => ({ id, name: 'Other', email: `${id}@example.org` })))
  const rest = { season: '2026-Q3', mu: 25, sigma: 5, matches: 1, wins: 0 }
  await server.db.insert(ratings).values(crowd.map(({ id, points }) => ({ account: id, points, ...rest })))

  const { players, rungs } = await ask(server, people[1], 'ladder')
  expect([players, rungs.length]).toEqual([62, 51])
  expect(rungs.slice(0, 5).map(({ place }) => place)).toEqual([1, 1, 3, 3, 5])
  // 27 pairs have 1140 or more.
  expect(rungs.at(-1)).toEqual({ place: 55, name: 'Hikoboshi', points: 1138, matches: 1, wins: 1, own: true })
  const seen = await ask(server, aVisitor(), 'ladder')
  expect(seen.rungs).toEqual(rungs.slice(0, 50))
  expect(JSON.stringify(seen)).not.toMatch(/id\d|@/)
})

test("an export has all of one's own, and nothing of a rival's", async () => {
  const server = await aServer()
  const people = await accounts(server, 2)
  today('2026-07-07T12:00:00Z')
  const game = duelLostBy(0)
  const code = await keep(server, game, people)
  const open = await keep(server, aMatch('coop', 2), people)

  const [{ id, player }] = people
  const data = await ranksData.export(server.db, { player, players: [player], account: { id, name: 'Orihime' } })
  expect(data).toMatchObject({
    matches: [{ code, season: '2026-Q3', kind: 'rated', rating: LOSS, report: game.seat(0).report }],
    withoutResult: [{ code: open, stage: 'build', mode: 'coop', name: 'Orihime' }],
    ratings: [{ season: '2026-Q3', points: 927, mu: expect.closeTo(22.365), matches: 1, wins: 0 }],
  })
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`Hikoboshi|${people[1].id}|${game.key}`))
})

test("a deleted account leaves no name or id behind, and a rival's history and file still hold", async () => {
  const server = await aServer()
  const visitor = aVisitor('Orihime')
  const [leaver, rival] = [await signIn(server, visitor.guest), await signIn(server, aGuest('Hikoboshi'))]
  const game = aRatedMatch(2).finish(0).finish(1).fight().ask(0, SURRENDER)
  const code = await keep(server, game, [leaver, rival])
  await keep(server, aMatch('coop', 2).ask(0, SURRENDER).ask(1, SURRENDER), [visitor, rival])
  await keep(server, aLobby('coop', 2).ask(0, { type: 'close' }), [leaver, rival])
  await keep(server, aMatch('coop', 1).ask(0, SURRENDER), [leaver])
  const statistics = await ask(server, rival, 'statistics')

  const deletion = { method: 'DELETE', headers: leaver.headers, body: JSON.stringify({ email: leaver.email }) }
  expect((await server.get(ACCOUNT_ROUTES.account, deletion)).status).toBe(200)

  const stored = JSON.stringify(await dump(server.db))
  for (const trace of ['Orihime', leaver.id]) expect(stored).not.toContain(trace)
  const { matches, seats, outcomes } = await dump(server.db)
  expect(JSON.stringify([matches, seats, outcomes])).not.toContain(visitor.player)
  // The match that was theirs alone is gone.
  expect(matches).toHaveLength(3)
  expect((await ask(server, visitor, 'history')).entries).toEqual([])

  expect(await ask(server, rival, 'statistics')).toEqual(statistics)
  const { entries } = await ask(server, rival, 'history')
  expect(entries.map(({ others }) => others)).toEqual(Array(2).fill([{ seat: 0, name: '', bot: false }]))
  const { result, rating } = await ask(server, rival, `history/${code}`)
  expect([result.reports, rating]).toEqual([[game.seat(1).report, { ...game.seat(0).report, name: '' }], WIN])
  expect((await ask(server, rival, 'ladder')).rungs).toMatchObject([{ name: 'Hikoboshi', points: 1138 }])
  expect(await verify(server, rival, code, game.match.keyHash)).toMatchObject({ code: 0 })
  const { view } = await joinAs(server, code, rival)
  expect(view.table.seats).toMatchObject([{ name: '', bot: false }, { name: 'Hikoboshi' }])
})
