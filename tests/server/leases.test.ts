import { expect, onTestFinished, test, vi } from 'vitest'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import { required } from '../../src/lib/required'
import { told } from '../../src/match/step'
import { Metrics } from '../../src/server/Metrics'
import { Online } from '../../src/server/Online'
import { newKey } from '../../src/server/secrets'
import { DEFAULT_SETTINGS } from '../../src/server/settings'
import { Fenced } from '../../src/server/storage/Lease'
import { MatchStore } from '../../src/server/storage/MatchStore'
import { Roster } from '../../src/server/storage/Roster'
import { aLobby } from '../support/aMatch'
import { allUntil, aServer, codeOf, denialOf } from './support/aServer'
import { dump, emptyDatabase, rowsOf } from './support/database'

const HOUR = 3_600_000
const eventually = (attempt: () => unknown) => vi.waitFor(attempt, 50_000)

/** Processes `a` and `b`, with leases of an hour and space for two matches each, and a match that `a` has claimed. */
async function twoProcesses() {
  const db = await emptyDatabase()
  const store = new MatchStore(db)
  const roster = (id: string, address = id) => new Roster(db, { id, address, capacity: 2 }, HOUR)
  const [a, b] = [roster('a'), roster('b')]
  for (const each of [a, b]) await each.enrol()
  await rowsOf(db, "update processes set wary_until = now() - interval '1 second'")
  const { match } = aLobby('coop', 1)
  await store.create({ match, key: newKey() })
  const lease = required(await store.claim(match.id, 'a'))

  /** Only those that are named keep in touch meanwhile. */
  async function pass(minutes: number, ...living: Roster[]) {
    for (let passed = 0; passed < minutes; passed += 10) {
      const earlier = (column: string) => `${column} = ${column} - interval '601 seconds'`
      await rowsOf(db, `update processes set ${earlier('until')}, ${earlier('wary_until')}`)
      for (const each of living) await each.renew()
    }
  }
  return { db, store, roster, a, b, match, lease, pass }
}

test('a match is free only once its owner has been silent for a whole lease', async () => {
  const { store, a, b, match, pass } = await twoProcesses()
  await pass(120, a, b)
  await pass(50, b)
  expect([await b.strikeOffDead(), await store.claimableBy('b')]).toEqual([[], []])
  expect(await store.claim(match.id, 'b')).toBeUndefined()

  await pass(10, b)
  expect([await b.strikeOffDead(), await store.claimableBy('b')]).toEqual([['a'], [match.id]])
  expect(await store.claim(match.id, 'b')).toBeDefined()
  await a.renew()
  expect([await store.ownedBy('a'), await store.claim(match.id, 'a')]).toEqual([[], undefined])
})

test('a former owner can write no step and no clock, nor free the match', async () => {
  const { db, store, a, match, lease } = await twoProcesses()
  await a.resign()
  const heirs = required(await store.claim(match.id, 'b'))
  const rows = await dump(db)
  const later = { ...match, clock: { ...match.clock, empty: 5 } }
  await expect(lease.save(match, told(later))).rejects.toThrow(Fenced)
  await expect(lease.saveClock(later)).rejects.toThrow(Fenced)
  await expect(lease.release()).rejects.toThrow(Fenced)
  expect(await dump(db)).toEqual(rows)
  await heirs.save(match, told(later))
  expect((await store.load(match.id))?.match.clock.empty).toBe(5)
})

test('of two that claim a free match at once, one gets it', async () => {
  const { store, match, lease } = await twoProcesses()
  await lease.release()
  const claims = await Promise.all(['a', 'b'].map((id) => store.claim(match.id, id)))
  expect(claims.filter(Boolean).length).toBe(1)
})

test('after an outage, the first to come back gives the others a whole lease', async () => {
  const { b, pass } = await twoProcesses()
  await pass(180)
  expect(await b.strikeOffDead()).toEqual([])
  await b.renew()
  await pass(50, b)
  expect(await b.strikeOffDead()).toEqual([])
  await pass(10, b)
  expect(await b.strikeOffDead()).toEqual(['a'])
})

test('a process restarted at its address waits for no lease', async () => {
  const { store, roster, match } = await twoProcesses()
  expect(await roster('reborn', 'a').enrol()).toEqual(['a'])
  expect(await store.claimableBy('reborn')).toEqual([match.id])
})

test('a new match goes to the living process with the most space', async () => {
  const { store, roster, a, b, match, pass } = await twoProcesses()
  expect(await roster('c').roomiestOther()).toBe('b')
  await pass(60, a)
  expect([await roster('c').roomiestOther(), await a.roomiestOther()]).toEqual(['a', undefined])
  await store.create({ match: { ...match, id: 'SECOND' }, key: newKey() }, 'a')
  expect(await b.roomiestOther()).toBeUndefined()
})

test('a server gives up even an idle room to a new owner, and resumes it unasked when that one dies', async () => {
  const server = await aServer({ lease: 1000 })
  const [player] = await server.gather({ players: 1 })
  await server.rows("insert into processes values ('other', 'other', 1, now() + interval '1 hour', now())")
  await server.rows("update matches set owner = 'other', fence = fence + 1")
  expect(await player.until(() => player.closeCode)).toBe(1012)
  expect(await (await server.get(`api/matches/${codeOf(player)}`)).json()).toMatchObject({ stage: 'lobby' })
  expect(await server.count("matches where owner = 'other'")).toBe(1)

  await server.rows("update processes set until = now(), wary_until = now() where id = 'other'")
  await eventually(async () => expect(await (await server.get('metrics')).text()).toContain('tanabata_rooms 1'))
  await (await server.rejoin(player)).must({ type: 'addBot' })
})

test('a step that was stored though its answer was lost is not built over: the match is read anew', async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 2 })
  const execute = server.db.execute.bind(server.db)
  const answerless = vi.spyOn(server.db, 'execute').mockImplementationOnce(async (statement) => {
    await execute(statement)
    throw new Error('Connection terminated unexpectedly')
  })
  onTestFinished(() => answerless.mockRestore())
  await expect(player.move()).rejects.toThrow('notSaved')
  expect(await player.until(() => player.closeCode)).toBe(1012)

  const back = await server.rejoin(player)
  await back.move()
  expect(back.run.phase.stonesPlaced).toBe(2)
})

test('while nothing can be stored, players are told, and no time counts towards a clock or abandonment', async () => {
  const server = await aServer({ clocks: { build: 60_000, countdown: 3000, abandon: 5000 } })
  const clients = await server.startMatch({ players: 2 })
  const deserted = await createMatch(server.origin, { ...aGuest('Vega'), mode: 'coop', speed: 1 })
  const mend = await server.breakWrites('matches')
  server.time.skip(1000)
  await allUntil(clients, ({ paused }) => paused)
  await eventually(() => expect(server.log.length).toBe(2))

  server.time.run(1000)
  for (let pulses = 0; pulses < 5; pulses++) await clients[0].next('pulse')
  server.time.stop()
  await clients[0].next('pulse')
  await mend()
  await allUntil(clients, ({ paused }) => !paused)
  expect((await clients[0].next('pulse')).pulse.left).toBe(59_000)
  await eventually(async () => expect((await server.stored(deserted)).match.clock.empty).toBe(1000))
  expect(server.log.length).toBe(2)
  await clients[0].move()
})

test('a write that hangs pauses its match too, and is acknowledged if it gets through', async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 2 })
  const execute = server.db.execute.bind(server.db)
  const hanging = vi.spyOn(server.db, 'execute').mockImplementationOnce(async (statement) => {
    const now = performance.now.bind(performance)
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 2001)
    await player.until(() => player.paused).finally(() => later.mockRestore())
    return execute(statement)
  })
  onTestFinished(() => hanging.mockRestore())
  await player.move()
  expect((await player.next('pulse')).paused).toBeUndefined()
  expect(player.run.phase.stonesPlaced).toBe(1)
})

test('a player who races into four lobbies gets a seat in three', async () => {
  const quiet = vi.spyOn(console, 'warn').mockReturnValue()
  onTestFinished(() => quiet.mockRestore())
  const server = await aServer()
  const lobbies = await Promise.all([1, 2, 3, 4].map(() => server.gather({ players: 1 })))
  const guest = aGuest('Vega')
  const outcomes = await Promise.all(lobbies.map(([host]) => denialOf(server.join(codeOf(host), guest))))
  expect(outcomes.filter((outcome) => outcome !== 'It was let through')).toEqual([{ code: 'tooManyRooms', most: 3 }])
  expect(server.log).toEqual([])
})

test('attempts that limit nothing any more are swept away', async () => {
  const server = await aServer()
  await server.rows("insert into attempts values ('old', 1, now()), ('new', 1, now() + interval '1 hour')")
  await server.restart()
  expect(await server.rows('select key from attempts')).toEqual([{ key: 'new' }])
})

test('a database that was never needed is healthy unopened, and one that cannot be opened is not', async () => {
  const open = vi.fn(() => Promise.reject(new Error('refused')))
  const services = { settings: DEFAULT_SETTINGS, metrics: new Metrics(), log: () => undefined }
  const healthOf = (exists: boolean) => new Online({ exists: () => exists, open }, services).isHealthy()
  expect([await healthOf(false), open.mock.calls.length]).toEqual([true, 0])
  expect(await healthOf(true)).toBe(false)
})
