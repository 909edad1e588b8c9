import { Client } from 'colyseus.js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import { hex } from '../../src/lib/hex'
import { allUntil, aServer, codeOf, denialOf } from './support/aServer'

const SURVIVOR = { mode: 'survivor', speed: 1 } as const

test('creating a match seats its creator, and the code works in any case', async () => {
  const server = await aServer()
  const guest = aGuest(' <b>Орихимэ</b> ')
  const code = await createMatch(server.origin, { ...guest, ...SURVIVOR })
  expect(code).toMatch(/^[A-HJKMNP-Z2-9]{6}$/)

  const invitation = await (await server.get(`api/matches/ ${code.toLowerCase()}`)).json()
  expect(invitation).toEqual({ code, mode: 'survivor', stage: 'lobby', creator: '<b>Орихимэ</b>', seatsTaken: 1 })
  const { view } = await server.join(code.toLowerCase(), guest)
  expect([view.seat, view.table.id, view.table.seats.length]).toEqual([0, code, 1])
})

test.each(['ABCDEF', 'ABC', '%E0%A4%A', '%00'])('there is no match %s', async (code) => {
  const server = await aServer()
  const response = await server.get(`api/matches/${code}`)
  expect([response.status, await response.json()]).toEqual([404, { refusal: { code: 'noSuchMatch' } }])
  expect(await denialOf(new Client(server.origin).joinById(code, aGuest('Vega')))).toEqual({ code: 'noSuchMatch' })
})

test('a fifth player finds the lobby full, and nobody joins after the start', async () => {
  const server = await aServer()
  const [full] = await server.gather({ players: 4 })
  expect(await denialOf(server.join(codeOf(full)))).toEqual({ code: 'lobbyFull' })
  const [started] = await server.startMatch({ players: 2 })
  expect(await denialOf(server.join(codeOf(started)))).toEqual({ code: 'alreadyStarted' })
})

test('of two who race for the last seat, one gets it and the other is told why not', async () => {
  const quiet = vi.spyOn(console, 'warn').mockReturnValue()
  onTestFinished(() => quiet.mockRestore())
  const server = await aServer()
  const [creator] = await server.gather({ players: 1, bots: 2 })
  const outcomes = await Promise.all([1, 2].map(() => denialOf(server.join(codeOf(creator)))))
  expect(outcomes).toEqual(expect.arrayContaining(['It was let through', { code: 'lobbyFull' }]))
  expect((await server.stored(codeOf(creator))).match.stage).toBe('lobby')
  expect(server.log).toEqual([])
})

test('one who is removed, or leaves, is dismissed, and the others see the seat free', async () => {
  const server = await aServer()
  const [creator, removed, leaver] = await server.gather({ players: 3 })
  await creator.must({ type: 'removeSeat', seat: 1 })
  leaver.send({ type: 'request', id: 1, turn: 0, action: { type: 'leave' } })

  await allUntil([removed, leaver], ({ closeCode }) => closeCode)
  for (const { heard } of [removed, leaver]) {
    expect(heard.at(-1)).toEqual({ type: 'dismissed', refusal: { code: 'unseated' } })
  }
  await creator.until(() => creator.view.table.seats.length === 1)
  expect(await server.count('seats')).toBe(1)
})

test('a second connection to a seat dismisses the first', async () => {
  const server = await aServer()
  const [first, other] = await server.gather({ players: 2 })
  const second = await server.rejoin(first)
  await first.until(() => first.closeCode)
  expect(first.heard.at(-1)).toEqual({ type: 'dismissed', refusal: { code: 'seatTaken' } })

  await second.must({ type: 'rename', name: 'Altair' })
  await other.until(() => other.view.table.seats[0].name === 'Altair')
  expect(other.view.table.seats[0].connected).toBe(true)
})

test('a closed lobby has no result, and lets nobody new in', async () => {
  const server = await aServer()
  const [creator, guest] = await server.gather({ players: 2 })
  await creator.must({ type: 'close' })
  await guest.until(() => guest.view.table.stage === 'closed')
  expect(await denialOf(server.join(codeOf(creator)))).toEqual({ code: 'matchOver' })
  expect(await server.count('results')).toBe(0)
})

test('a ping reaches the team and no other match, and rivals have none', async () => {
  const server = await aServer()
  const [pinger, teammate] = await server.startMatch({ players: 2, mode: 'coop' })
  const rivals = await server.startMatch({ players: 2 })
  pinger.send({ type: 'ping', at: hex(2, 3) })
  expect(await teammate.next('ping')).toEqual({ type: 'ping', seat: 0, at: hex(2, 3) })

  rivals[0].send({ type: 'ping', at: hex(2, 3) })
  expect(await rivals[0].next('refused')).toEqual({ type: 'refused', refusal: { code: 'coopOnly' } })
  await rivals[1].next('pulse')
  expect(rivals.flatMap(({ heard }) => heard).filter(({ type }) => type === 'ping')).toEqual([])
})

test('the metrics count rooms, players, requests and refusals', async () => {
  const server = await aServer()
  const [creator, guest] = await server.gather({ players: 2 })
  await guest.ask({ type: 'start' })
  await creator.must({ type: 'close' })
  const response = await server.get('metrics')
  expect(response.headers.get('Content-Type')).toContain('version=0.0.4')
  expect((await response.text()).split('\n')).toEqual(
    expect.arrayContaining([
      'tanabata_rooms 1',
      'tanabata_connections 2',
      'tanabata_command_seconds_count 2',
      'tanabata_refusals_total{code="creatorOnly"} 1',
      'tanabata_matches_total{ending="closed"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  )
})
