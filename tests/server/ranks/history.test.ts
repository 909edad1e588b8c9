import { expect, onTestFinished, test } from 'vitest'
import type { HistoryPage } from '../../../src/api/ranks'
import { gameServer } from '../../../src/server/gameServer'
import { aLobby, aMatch } from '../../support/aMatch'
import { aRatedMatch, started } from '../../support/aRatedMatch'
import { aServer } from '../support/aServer'
import { signIn } from '../support/signIn'
import { ask, aVisitor, ended, keep, SURRENDER, today, type Server } from './past'

const duelLostBy = (seat: number) => aMatch('survivor', 2).ask(seat, SURRENDER)
const withBot = () => started(aLobby('survivor', 1).ask(0, { type: 'addBot' }))
const codesIn = ({ entries }: HistoryPage) => entries.map(({ code }) => code)

test('a match is in the history of each who sat in it, and of nobody else', async () => {
  const server = await aServer()
  const [first, second, stranger] = [aVisitor(), aVisitor(), aVisitor()]
  today('2026-07-07T12:00:00Z')
  const game = duelLostBy(0)
  const code = await keep(server, game, [first, second])
  await keep(server, aMatch('survivor', 2), [first, second])
  await keep(server, aLobby('coop', 1).ask(0, { type: 'close' }), [first])

  const history = await ask(server, first, 'history')
  expect(history).toEqual({
    entries: [
      {
        ...{ code, seat: 0, endedAt: '2026-07-07T12:00:00.000Z', mode: 'survivor', kind: 'casual', ending: 'winner' },
        ...{ outcome: 'lost', place: 2, waves: 0, rating: null, others: [{ seat: 1, name: 'Hikoboshi', bot: false }] },
      },
    ],
    next: null,
  })
  const past = await ask(server, second, `history/%20${code.toLowerCase()}`)
  expect(past).toEqual({ seat: 1, rating: null, result: { ...game.match.result, match: code } })
  for (const secret of [first.player, second.player, game.key]) expect(JSON.stringify(past)).not.toContain(secret)

  expect(await ask(server, stranger, 'history')).toEqual({ entries: [], next: null })
  expect(await ask(server, stranger, 'statistics')).toEqual({ seasons: [], totals: [] })
  for (const path of [code, `${code}/file`, 'NOSUCH', "'%20or%201=1"]) {
    expect(await ask(server, stranger, `history/${path}`)).toEqual({ status: 404, code: 'noSuchMatch' })
  }
  for (const headers of [{}, { 'x-guest': 'nonsense' }, { 'x-guest': first.player }]) {
    expect(await ask(server, { headers }, `history/${code}`)).toEqual({ status: 401, code: 'signInFirst' })
  }
})

test('pages go from the newest, and none skips or repeats a match', async () => {
  const server = await aServer()
  const me = aVisitor()
  const game = aMatch('coop', 1).ask(0, SURRENDER)
  today('2026-07-01T00:00:00Z')
  const oldest = await keep(server, game, [me])
  // All in one instant, so that the page ends among equals.
  today('2026-07-02T00:00:00Z')
  const equals: string[] = []
  while (equals.length < 20) equals.push(await keep(server, game, [me]))
  today('2026-07-03T00:00:00Z')
  const newest = await keep(server, game, [me])

  const first = await ask(server, me, 'history')
  today('2026-07-04T00:00:00Z')
  await keep(server, game, [me])
  const second = await ask(server, me, `history?before=${first.next}`)
  expect([first.entries.length, second.entries.length, second.next]).toEqual([20, 2, null])
  const all = [first, second].flatMap(codesIn)
  expect([all[0], all.slice(1, -1).sort(), all.at(-1)]).toEqual([newest, equals.sort(), oldest])

  for (const path of ['history?before=', 'history?before=1-A-0;', 'statistics?season=2026-Q5', 'ladder?season=%00']) {
    expect(await ask(server, me, path)).toEqual({ status: 400, code: 'badMessage' })
  }
})

test("an account has its guests' matches on any device, and a guest's secret opens only that guest's", async () => {
  const server = await aServer()
  const [visitor, rival] = [aVisitor(), aVisitor()]
  const asGuest = await keep(server, duelLostBy(0), [visitor, rival])
  const account = await signIn(server, visitor.guest)
  const asAccount = await keep(server, duelLostBy(1), [account, rival])

  const phone = await signIn(server, undefined, account.email)
  expect(codesIn(await ask(server, phone, 'history'))).toEqual([asAccount, asGuest])
  expect((await ask(server, phone, 'statistics')).totals).toMatchObject([{ matches: 2, won: 1, lost: 1 }])
  expect(codesIn(await ask(server, visitor, 'history'))).toEqual([asGuest])
  expect(JSON.stringify(await ask(server, rival, `history/${asAccount}`))).not.toMatch(`${account.id}`)
})

const purse = (shared: boolean, earned: number, spent: number) => ({ economy: { shared, earned, spent, left: 0 } })

/** Four duels over two seasons, and one match each with three players, with a bot and in co-op. */
async function aCareer(server: Server) {
  const people = [aVisitor(), aVisitor(), aVisitor()]
  const lasting = (seconds: number) => ({ ended: { wave: 1, tick: 0, seconds } })
  today('2026-06-30T23:59:59Z')
  await keep(server, duelLostBy(1), people, { damage: 0.5, kills: 3, wavesCleared: 9, ...purse(false, 100, 30) })
  today('2026-07-01T00:00:00Z')
  await keep(server, duelLostBy(0), people, { damage: 20, kills: 4, wavesCleared: 7, ...lasting(90) })
  await keep(server, duelLostBy(0), people, { ...purse(false, 50, 5), ...lasting(30) })
  await keep(server, ended(aMatch('survivor', 2), 'abandoned'), people)
  await keep(server, ended(aMatch('survivor', 3).ask(0, SURRENDER), 'abandoned'), people)
  await keep(server, withBot().ask(0, SURRENDER), people)
  await keep(server, ended(aMatch('coop', 2), 'won'), people, purse(true, 9000, 40))
  return people[0]
}

test('statistics are kept apart by mode, size, bots and season', async () => {
  const server = await aServer()
  const me = await aCareer(server)
  const duels = { mode: 'survivor', profile: 'last-survivor-equal-v1', size: 2, kind: 'casual' }

  const { seasons, totals } = await ask(server, me, 'statistics')
  expect(seasons).toEqual(['2026-Q3', '2026-Q2'])
  expect(totals).toMatchObject([
    {
      ...duels,
      ...{ matches: 4, won: 1, drawn: 0, lost: 2, unfinished: 1, meanPlace: expect.closeTo(5 / 3), mostWaves: 9 },
      ...{ seconds: 120, damage: 20.5, kills: 7, earned: 150, spent: 35 },
    },
    { ...duels, kind: 'bots', matches: 1, lost: 1 },
    // The others' leaving does not undo a surrender.
    { ...duels, size: 3, matches: 1, lost: 1, meanPlace: 3 },
    { mode: 'coop', size: 2, matches: 1, won: 1, meanPlace: null, earned: null, spent: 40 },
  ])
  expect(await ask(server, me, 'statistics?season=%202026-q2')).toMatchObject({
    seasons,
    totals: [{ ...duels, matches: 1, won: 1, lost: 0, earned: 100 }],
  })
})

test('rated matches, and those under other rules, are summed apart', async () => {
  const server = await aServer()
  const people = [await signIn(server), await signIn(server)]
  const older = duelLostBy(0)
  older.match = { ...older.match, result: { ...older.match.result, profile: 'older' } }
  for (const game of [duelLostBy(0), older, aRatedMatch(2).ask(0, SURRENDER)]) await keep(server, game, people)
  expect((await ask(server, people[0], 'statistics')).totals).toMatchObject([
    { kind: 'casual', profile: 'last-survivor-equal-v1', matches: 1 },
    { kind: 'casual', profile: 'older', matches: 1 },
    { kind: 'rated', matches: 1 },
  ])
})

test('a server with no database answers without making one', async () => {
  const storage = { exists: () => false, open: () => expect.unreachable('It was opened') }
  const log: string[] = []
  const { origin, stop } = await gameServer({
    ...{ port: 0, host: '127.0.0.1', clientFolder: 'public', storage },
    log: (line) => log.push(line),
  })
  onTestFinished(stop)
  today('2026-07-07T12:00:00Z')
  const { headers } = aVisitor()
  const paths = ['history', 'statistics', 'ladder', 'rated', 'history/ABCDEF', 'history/ABCDEF/file']
  const answers = paths.map(async (path) => (await fetch(`${origin}/api/${path}`, { headers })).json())
  const access = { switchedOn: false, signedIn: false }
  expect(await Promise.all(answers)).toEqual([
    { entries: [], next: null },
    { seasons: [], totals: [] },
    { access, season: '2026-Q3', seasons: ['2026-Q3'], players: 0, rungs: [] },
    access,
    { refusal: { code: 'noSuchMatch' } },
    { refusal: { code: 'noSuchMatch' } },
  ])
  expect(log).toEqual([])
})
