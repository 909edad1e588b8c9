import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { aGuest } from '../../../bench/online/BotClient'
import { ACCOUNT_ROUTES } from '../../../src/api/accounts'
import type { Board } from '../../../src/api/daily'
import { gameServer } from '../../../src/server/gameServer'
import { playerOf } from '../../../src/server/secrets'
import { DAY, NOON } from '../../support/dailyRuns'
import { aServer } from '../support/aServer'
import { headersOf, signIn } from '../support/signIn'
import { boardOf, enter, post, someone } from './support'

const lines = ({ top }: Board) => top.map(({ place, name, score }) => `${place} ${name} ${score}`)

beforeEach(() => void vi.setSystemTime(NOON))
afterEach(() => void vi.useRealTimers())

test("the top ten come with the asker's own place, and with nothing else of anybody's", async () => {
  const server = await aServer()
  const ann = aGuest('Ann')
  const rivals = Array.from({ length: 12 }, (_, n): [string, string, number] => [`rival-${n}`, `R${n}`, 5000 + n])
  await enter(server, DAY, [[playerOf(ann.secret), 'Ann', 4000], ...rivals, ['last', 'Zed', 1000]])

  const figures = { waves: 3, health: 0 }
  const top = Array.from({ length: 10 }, (_, n) => ({ place: n + 1, name: `R${11 - n}`, score: 5011 - n, ...figures }))
  const board = { day: DAY, today: DAY, players: 14, top }
  expect(await boardOf(server, headersOf(ann))).toEqual({
    ...board,
    own: { place: 13, name: 'Ann', score: 4000, ...figures },
  })
  expect(await boardOf(server, someone())).toEqual(board)
  expect(await boardOf(server)).toEqual(board)
})

test("each person's best run counts, and of equal scores the first sent is ahead", async () => {
  const server = await aServer()
  await enter(server, DAY, [
    ['a', 'Ann', 2000],
    ['c', 'Cat', 3000],
    ['a', 'Anna', 3000],
    ['b', 'Bob', 3000],
    ['c', 'Kitten', 1000],
  ])
  expect(lines(await boardOf(server))).toEqual(['1 Cat 3000', '2 Anna 3000', '3 Bob 3000'])
})

test('earlier days are reached one by one, past those that nobody played', async () => {
  const server = await aServer()
  await enter(server, '2026-06-30', [['a', 'Ann', 2000]])
  await enter(server, '2026-07-04', [['a', 'Ann', 1000]])
  const read = async (day?: string) => {
    const board = await boardOf(server, {}, day)
    return [board.earlier, lines(board), board.later]
  }
  expect(await read()).toEqual(['2026-07-04', [], undefined])
  expect(await read('2026-07-04')).toEqual(['2026-06-30', ['1 Ann 1000'], DAY])
  expect(await read('2026-06-30')).toEqual([undefined, ['1 Ann 2000'], '2026-07-04'])

  expect(await boardOf(server, {}, '2026-07-08')).toEqual({ refusal: { code: 'dailyNotYet' } })
  for (const day of ['2026-02-30', '0000-01-01', 'yesterday', "2026-07-07'--"]) {
    expect(await boardOf(server, {}, day)).toEqual({ refusal: { code: 'dailyNoSuchDay' } })
  }
})

test("guests who join one account become one row, under the account's name; it exports and erases them all", async () => {
  // Sessions expire by the database's clock too, which cannot be set.
  vi.useRealTimers()
  const server = await aServer()
  const [phone, laptop] = [aGuest('Ann'), aGuest('Annie')]
  await enter(server, DAY, [
    [playerOf(phone.secret), 'Phone', 1000],
    [playerOf(laptop.secret), 'Laptop', 4000],
    ['b', 'Bob', 3000],
  ])
  expect(lines(await boardOf(server, {}, DAY))).toEqual(['1 Laptop 4000', '2 Bob 3000', '3 Phone 1000'])

  const { email, headers, player } = await signIn(server, phone)
  await signIn(server, laptop, email)
  await enter(server, DAY, [[player, 'Ann', 2000]])
  const board = await boardOf(server, headers, DAY)
  expect([lines(board), board.own?.place, board.players]).toEqual([['1 Ann 4000', '2 Bob 3000'], 1, 2])

  const figures = { day: DAY, rules: 1, waves: 3, health: 0, kills: 9, ticks: 900, sentAt: expect.any(String) }
  const { daily } = (await (await server.get(ACCOUNT_ROUTES.export, { headers })).json()) as { daily: unknown }
  expect(daily).toEqual({
    entries: [
      { name: 'Phone', score: 1000, ...figures },
      { name: 'Laptop', score: 4000, ...figures },
      { name: 'Ann', score: 2000, ...figures },
    ],
  })

  await server.get(ACCOUNT_ROUTES.account, { method: 'DELETE', headers, body: JSON.stringify({ email }) })
  expect(lines(await boardOf(server, {}, DAY))).toEqual(['1 Bob 3000'])
  expect(await server.count('daily_entries')).toBe(1)
})

test('an address reads 120 boards a minute', async () => {
  const server = await aServer()
  await boardOf(server)
  await server.rows('update attempts set count = 119')
  expect(await boardOf(server)).toMatchObject({ day: DAY })
  expect(await boardOf(server)).toEqual({ refusal: { code: 'tooOften', most: 120, minutes: 1 } })
})

test('a server without a database shows an empty board, and starts none for that or for nonsense', async () => {
  const open = vi.fn()
  const storage = { exists: () => false, open }
  const server = await gameServer({ port: 0, host: '127.0.0.1', clientFolder: 'public', storage, log: () => undefined })
  onTestFinished(() => server.stop())
  const get = (path: string, init?: RequestInit) => fetch(`${server.origin}/${path}`, init)

  expect(await boardOf({ get }, someone())).toEqual({ day: DAY, today: DAY, players: 0, top: [] })
  expect(await post({ get }, '{}')).toMatchObject({ status: 400 })
  expect(open).not.toHaveBeenCalled()
})
