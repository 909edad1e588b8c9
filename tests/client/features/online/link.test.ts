import { beforeEach, expect, test, vi } from 'vitest'
import { ServerLink } from '../../../../src/client/features/online/connection/ServerLink'
import type { LinkEvent } from '../../../../src/client/features/online/link'
import { hex } from '../../../../src/lib/hex'
import type { Action } from '../../../../src/match/match'
import { fieldOf } from '../../../../src/match/seats'
import { pulseOf } from '../../../../src/match/table'
import { aLobby, aMatch } from '../../../support/aMatch'
import { FakeServer } from './FakeServer'

const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds)
const place = (q: number): Action => ({ type: 'play', command: { type: 'place', at: hex(q, 3) } })

async function linked(game = aMatch('survivor', 2).cleared(), name = 'Orihime') {
  const server = new FakeServer(game)
  const link = new ServerLink((listener) => server.connect(`secret of ${name}`, name, listener))
  const events: LinkEvent[] = []
  link.onEvent((event) => events.push(event))
  link.open()
  await pass()
  const ids = () => server.heard.flatMap((message) => (message.type === 'request' ? message.id : []))
  return { game, server, link, events, ids, state: link.getState }
}

beforeEach(() => void vi.useFakeTimers())

test("ids go on from the seat's last, and a request is unanswered until the field has it", async () => {
  const { game, link, events, state } = await linked()
  link.request(place(0))
  // The creator's first two were "ready" and "start".
  expect(state().unanswered).toEqual([{ id: 3, turn: 1, action: place(0) }])
  await pass()
  expect(state()).toMatchObject({ status: 'online', unanswered: [], view: { acked: 3 } })
  expect(state().view?.field).toEqual(fieldOf(game.match, 0))
  expect(events).toMatchObject([{ type: 'viewed' }, { type: 'followed', happenings: [{ news: { id: 3 } }] }])
})

test('a match is paused for as long as its pulses say so', async () => {
  const { game, server, state } = await linked()
  server.send({ type: 'pulse', pulse: pulseOf(game.match), paused: true })
  expect(state()).toMatchObject({ status: 'online', paused: true })
  server.pulse()
  expect(state().paused).toBeFalsy()
})

test('a refusal comes with its request, which is never sent again', async () => {
  const { server, link, events, ids, state } = await linked()
  link.request(place(0))
  link.request(place(0))
  await pass()
  expect(events.at(-1)).toMatchObject({ type: 'refused', refusal: { code: 'occupied' }, request: { id: 4 } })
  server.drop()
  await pass(250)
  expect([state().status, ids()]).toEqual(['online', [3, 4]])
})

test('after a drop, requests that were lost or made meanwhile arrive in order', async () => {
  const { game, server, link, ids, state } = await linked()
  server.wire = 'deaf'
  link.request(place(0))
  link.request(place(1))
  await pass()
  server.drop()
  link.request(place(2))
  expect(state().status).toBe('lost')

  server.wire = 'sound'
  await pass(250)
  expect(ids()).toEqual([3, 4, 5])
  expect(game.run(0).board.towers.map(({ at }) => at.q)).toEqual([0, 1, 2])
  expect(state()).toMatchObject({ status: 'online', unanswered: [] })
})

test('a request whose answer was lost is not repeated', async () => {
  const { server, link, ids, state } = await linked()
  server.wire = 'mute'
  link.request(place(0))
  await pass()
  server.drop()
  server.wire = 'sound'
  await pass(250)
  expect([ids(), state().unanswered, state().view?.field?.board.towers.length]).toEqual([[3], [], 1])
})

test('the answer to a repeat places no second stone', async () => {
  const { game, link, state } = await linked()
  link.request(place(0))
  await pass()
  game.take(game.attempt(0, place(1), { id: 3 }))
  expect(state().view?.field?.board.towers).toHaveLength(1)
})

test('a field that has drifted is asked for once, and replaced', async () => {
  const { game, server, events, state } = await linked()
  game.player(0, { gold: 777 }).skip(0, 1).pass(3000)
  // More news of the wrong field, before the view has come.
  game.ask(1, { type: 'surrender' })
  expect(state().view?.table.stage).toBe('build')
  await pass()
  expect(server.heard).toEqual([{ type: 'resync' }])
  expect(state().view?.field?.player.gold).toBe(777)
  expect(events.at(-1)).toEqual({ type: 'viewed' })
})

test('pulses keep the link up, and four seconds without one lose it', async () => {
  const { game, server, state } = await linked()
  for (let second = 0; second < 10; second++) {
    await pass(1000)
    game.onStep = () => undefined
    game.pass(1000)
    server.pulse()
  }
  await pass(3999)
  expect(state()).toMatchObject({ status: 'online', view: { pulse: { left: 50_000 } } })
  await pass(1)
  expect(state().status).toBe('lost')
  await pass(250)
  expect([state().status, server.attempts]).toEqual(['online', 2])
})

test('a server that is slow to start gets fifteen seconds', async () => {
  const { server } = await linked()
  server.wire = 'mute'
  server.drop()
  await pass(250 + 14_999)
  expect(server.attempts).toBe(2)
  await pass(1 + 500)
  expect(server.attempts).toBe(3)
})

test('it tries ever less often while the server is down, and at once on waking', async () => {
  const { server, link, state } = await linked()
  server.wire = 'refusing'
  server.drop()
  for (const wait of [250, 500, 1000, 2000, 4000, 5000, 5000]) {
    const before = server.attempts
    await pass(wait - 1)
    expect(server.attempts).toBe(before)
    await pass(1)
    expect(server.attempts).toBe(before + 1)
  }
  server.wire = 'sound'
  link.wake()
  await pass()
  expect(state().status).toBe('online')
})

test('a phone that has slept joins anew, and a glance at another tab changes nothing', async () => {
  const { server, link } = await linked()
  link.wake()
  expect(server.attempts).toBe(1)
  vi.setSystemTime(Date.now() + 60_000)
  link.wake()
  expect(server.attempts).toBe(2)
})

test('a burst goes out ten a second, in order, and pings do not queue behind it', async () => {
  const { server, link, ids } = await linked(aLobby('coop', 1))
  for (let press = 0; press < 25; press++) link.request({ type: 'setReady', ready: true })
  link.ping(hex(0, 0))
  await pass(999)
  expect(ids()).toHaveLength(10)
  await pass(1001)
  expect(ids()).toEqual(Array.from({ length: 25 }, (_, index) => index + 1))
  link.ping(hex(1, 1))
  await pass()
  expect(server.heard.filter(({ type }) => type === 'ping')).toEqual([{ type: 'ping', at: hex(1, 1) }])
})

test('a spectator watches the same rival after a drop', async () => {
  const { server, link } = await linked(aMatch('survivor', 3).ask(0, { type: 'surrender' }))
  link.watch(2)
  await pass()
  server.drop()
  await pass(250)
  expect(server.heard).toEqual([
    { type: 'watch', seat: 2 },
    { type: 'watch', seat: 2 },
  ])
})

test('a dismissal ends it until it is opened again', async () => {
  const { server, link, state } = await linked()
  server.send({ type: 'dismissed', refusal: { code: 'seatTaken' } })
  link.wake()
  await pass(60_000)
  expect([state().status, state().refusal, server.attempts]).toEqual(['ended', { code: 'seatTaken' }, 1])
  link.open()
  await pass()
  expect([state().status, state().refusal]).toEqual(['online', undefined])
})

test('a server that cannot store for a moment is tried again', async () => {
  const { server, state } = await linked()
  server.send({ type: 'dismissed', refusal: { code: 'notSaved' } })
  await pass(250)
  expect([state().status, server.attempts]).toEqual(['online', 2])
})

test('a stranger is told that the match has started', async () => {
  const { state } = await linked(aMatch('survivor', 2), 'Stranger')
  expect(state()).toMatchObject({ status: 'ended', refusal: { code: 'alreadyStarted' } })
})

test('a finished match keeps its result, and is not joined again', async () => {
  const { game, server, state } = await linked()
  game.ask(1, { type: 'surrender' })
  server.drop()
  await pass(60_000)
  expect([state().view?.result?.winner, server.attempts]).toEqual([0, 1])
})

test('a closed link leaves no timer behind', async () => {
  const { link } = await linked()
  link.close()
  expect(vi.getTimerCount()).toBe(0)
})

test.each([null, { type: 'pulse' }, { type: 'update', update: { news: [] } }])(
  'after the message %j, the link joins again and play goes on',
  async (message) => {
    const { server, link, state } = await linked()
    server.send(message)
    expect(state().status).toBe('lost')
    link.request(place(0))
    await pass(250)
    expect(state()).toMatchObject({ status: 'online', unanswered: [], view: { acked: 3 } })
  },
)

test('a move that the rules cannot even read brings the whole view', async () => {
  const { server, state } = await linked()
  const { table, pulse, acked } = state().view
  server.send({ type: 'update', update: { table, pulse, acked, news: [{ type: 'moved', field: 0, seat: 0 }] } })
  await pass()
  expect(server.heard).toEqual([{ type: 'resync' }])
})
