import { Client } from 'colyseus.js'
import { once } from 'node:events'
import { request } from 'node:http'
import { expect, test, vi } from 'vitest'
import { aGuest, createMatch, postJson } from '../../bench/online/BotClient'
import { FLOOD, Gate } from '../../src/server/rooms/Gate'
import { LARGEST_FRAME } from '../../src/server/rooms/Sockets'
import { aServer, codeOf, denialOf } from './support/aServer'

const COOP = { mode: 'coop', speed: 1 } as const
const JSON_TYPE = { 'Content-Type': 'application/json' }

test('twenty messages pass at once, and then one every 50 ms', () => {
  const gate = new Gate()
  const passed = (count: number, now: number) => Array.from({ length: count }).filter(() => !gate.pass(10, now)).length
  expect([passed(25, 5000), passed(5, 5049), passed(5, 5100), passed(25, 60_000)]).toEqual([20, 0, 2, 20])
  expect([gate.pass(1024, 70_000), gate.pass(1025, 70_000)]).toEqual([
    undefined,
    { code: 'messageTooLarge', most: 1024 },
  ])
})

test('requests that come too fast are refused by id, and a flood is sent away while others play on', async () => {
  const server = await aServer()
  const [flooder, rival] = await server.startMatch({ players: 2 })
  for (let id = 100; id < 100 + 5 * FLOOD; id++) {
    flooder.send({ type: 'request', id, turn: 0, action: { type: 'addBot' } })
  }
  await flooder.until(() => flooder.closeCode)
  const refusal = { code: 'tooFast', most: 20 }
  expect(flooder.heard).toContainEqual({ type: 'refused', id: expect.any(Number), refusal })
  expect(flooder.heard).toContainEqual({ type: 'dismissed', refusal })
  await rival.move()
  await (await server.rejoin(flooder)).move()
})

test('a large message is refused in words, and a huge one closes its own connection alone', async () => {
  const server = await aServer()
  const [sender, other] = await server.gather({ players: 2 })
  const rename = (length: number) => ({ type: 'rename', name: 'a'.repeat(length) }) as const
  expect(await sender.ask(rename(21))).toEqual({ code: 'nameTooLong', most: 20 })
  expect(await sender.ask(rename(1024))).toEqual({ code: 'messageTooLarge', most: 1024 })

  const quiet = vi.spyOn(console, 'error').mockReturnValue()
  sender.room.connection.send(new Uint8Array(LARGEST_FRAME + 1))
  expect(await sender.until(() => sender.closeCode)).toBe(1009)
  quiet.mockRestore()
  await other.must(rename(20))
})

test('a message of the wrong shape or channel is refused, and the match goes on', async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 2 })
  const place = (at: unknown) => ({
    type: 'request',
    id: 7,
    turn: 1,
    action: { type: 'play', command: { type: 'place', at } },
  })
  const messages = [null, 'text', [], { type: 'watch', seat: 9 }, place({ q: NaN, r: 0 }), place({ q: 0.5, r: 0 })]
  const refusals = []
  for (const [channel, message] of [
    ...messages.map((each) => ['m', each] as const),
    ['x', { type: 'resync' }] as const,
  ]) {
    player.room.send(channel, message)
    refusals.push(await player.next('refused'))
  }
  expect(refusals.map(({ refusal }) => refusal.code)).toEqual(Array(7).fill('badMessage'))
  expect(refusals.map(({ id }) => id ?? 0)).toEqual([0, 0, 0, 0, 7, 7, 0])

  // Frames that are cut short.
  for (const frame of [[], [13], [13, 0xdb], [17]]) player.room.connection.send(new Uint8Array(frame))
  await player.move()
  expect(server.log).toEqual([])
})

test.each(['api/matches', 'matchmake/joinById/ABCDEF'])('%s refuses a long body before it has ended', async (path) => {
  const server = await aServer()
  const upload = request(`${server.origin}/${path}`, { method: 'POST', headers: JSON_TYPE })
  upload.write(' '.repeat(1025))
  const [response] = await once(upload, 'response')
  expect([response.statusCode, response.headers.connection]).toEqual([413, 'close'])
  expect(String((await once(response, 'data'))[0])).toContain('messageTooLarge')
  upload.destroy()
})

test('a bad creation is refused with its cause, and leaves no match', async () => {
  const server = await aServer()
  const create = (changes: object) => denialOf(createMatch(server.origin, { ...aGuest('Vega'), ...COOP, ...changes }))
  expect(await create({ name: ' \u200b ' })).toEqual({ code: 'nameEmpty' })
  expect(await create({ name: 'я'.repeat(21) })).toEqual({ code: 'nameTooLong', most: 20 })
  expect(await create({ secret: 'short' })).toEqual({ code: 'badMessage' })
  expect(await create({ speed: 3 })).toEqual({ code: 'badMessage' })
  expect((await server.get('api/matches', { method: 'POST', headers: JSON_TYPE, body: '{' })).status).toBe(400)
  expect(await server.count('matches')).toBe(0)
})

test('a client of another version is told so, whatever else it sends', async () => {
  const server = await aServer()
  const [creator] = await server.gather({ players: 1 })
  const old = { ...aGuest('Vega'), version: '0.0', secret: 'of another shape' }
  expect(await denialOf(createMatch(server.origin, { ...old, ...COOP }))).toEqual({ code: 'otherVersion' })
  expect(await denialOf(server.join(codeOf(creator), old))).toEqual({ code: 'otherVersion' })
})

test('a player sits in three rooms at most, even when asking for more at once', async () => {
  const server = await aServer()
  const [host] = await server.gather({ players: 1 })
  const guest = aGuest('Vega')
  const attempts = await Promise.allSettled(
    [1, 2, 3, 4, 5].map(() => createMatch(server.origin, { ...guest, ...COOP })),
  )
  const codes = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? attempt.value : []))
  expect(codes.length).toBe(3)
  expect(await denialOf(server.join(codeOf(host), guest))).toEqual({ code: 'tooManyRooms', most: 3 })

  await (await server.join(codes[0], guest)).must({ type: 'close' })
  expect((await server.join(codeOf(host), guest)).view.seat).toBe(1)
})

test('a full server refuses a new room, and those that are open play on', async () => {
  const server = await aServer({ mostRooms: 1 })
  const [creator] = await server.gather({ players: 1 })
  const response = await postJson(`${server.origin}/api/matches`, { ...aGuest('Vega'), ...COOP })
  expect([response.status, await response.json()]).toEqual([503, { refusal: { code: 'serverFull' } }])
  expect((await server.join(codeOf(creator))).view.seat).toBe(1)
})

test("another site's page is given no permission, and cannot post without one", async () => {
  const server = await aServer()
  const [creator] = await server.gather({ players: 1 })
  const body = JSON.stringify({ ...aGuest('Vega'), ...COOP })
  const Origin = 'https://elsewhere.example'
  for (const path of ['api/matches', `matchmake/joinById/${codeOf(creator)}`]) {
    const preflight = await server.get(path, { method: 'OPTIONS', headers: { Origin } })
    const form = await server.get(path, { method: 'POST', headers: { Origin, 'Content-Type': 'text/plain' }, body })
    expect([preflight.status, form.status]).toEqual([405, 400])
    expect([...preflight.headers.keys(), ...form.headers.keys()].join()).not.toContain('access-control')
  }
  expect(await server.count('matches')).toBe(1)
})

test("a client can neither create a room, nor claim a live one's id, nor choose who it is", async () => {
  const server = await aServer()
  const [creator] = await server.gather({ players: 1 })
  const code = codeOf(creator)
  const { player } = (await server.stored(code)).match.seats[0]
  const claim = { ...aGuest('Vega'), player, roomId: code, live: { match: { id: code } } }
  for (const method of ['create', 'joinOrCreate', 'join'] as const) {
    await expect(new Client(server.origin)[method]('match', claim)).rejects.toMatchObject({ code: 405 })
  }
  expect((await server.join(code, claim)).view.seat).toBe(1)
  await creator.must({ type: 'addBot' })
})

test('a socket without a reservation is turned away', async () => {
  const server = await aServer()
  const [creator] = await server.gather({ players: 1 })
  const headers = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': 13,
    'Sec-WebSocket-Key': 'A'.repeat(22) + '==',
  }
  for (const session of ['guess', 'constructor', creator.room.sessionId]) {
    const attempt = request(`${server.origin}/any/${codeOf(creator)}?sessionId=${session}`, { headers }).end()
    const [response] = await once(attempt, 'response')
    expect(response.statusCode).toBe(401)
  }
})
