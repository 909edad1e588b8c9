import { expect, test, vi } from 'vitest'
import { sum } from '../../src/lib/maths'
import { required } from '../../src/lib/required'
import { finalise } from '../../src/match/endings'
import { hashField } from '../../src/match/field'
import type { ServerMessage } from '../../src/match/protocol'
import { isCommitted } from '../../src/match/seats'
import { Bots, MOST_MOVES } from '../../src/server/play/Bots'
import { Fenced } from '../../src/server/storage/Lease'
import { aLobby, type TestMatch } from '../support/aMatch'
import { allUntil, aServer, codeOf, denialOf, playRound } from './support/aServer'

const SURRENDER = { type: 'surrender' } as const

test('four players go from a lobby to one result and four reports, however often it is finalised', async () => {
  const server = await aServer()
  const clients = await server.startMatch({ players: 4 })
  await playRound(server, clients)
  const before = (await server.stored(codeOf(clients[0]))).match
  expect(clients.map(({ view }) => hashField(required(view.field)))).toEqual(before.fields.map(hashField))

  for (const seat of [0, 3, 1]) await clients[seat].must(SURRENDER)
  await allUntil(clients, ({ view }) => view.result)
  expect(clients.map(({ view }) => view.report?.place)).toEqual([4, 2, 1, 3])
  const { result } = clients[0].view
  expect(result).toMatchObject({ ending: 'winner', winner: 2, wave: 2, trust: 'server_casual' })

  expect(await clients[2].ask(SURRENDER)).toEqual({ code: 'matchOver' })
  await server.restart(() => expect(server.store.save(before, finalise(before, 'abandoned'))).rejects.toThrow(Fenced))
  expect([await server.count('results'), await server.count('reports')]).toEqual([1, 4])
  expect((await server.stored(before.id)).match).toMatchObject({
    result,
    seats: required(result)
      .reports.toSorted((a, b) => a.seat - b.seat)
      .map((report) => ({ report })),
  })
})

test('a dropped player returns to the same seat, board, stones and clock', async () => {
  const server = await aServer()
  const [rival, player] = await server.startMatch({ players: 2 })
  for (let stone = 0; stone < 4; stone++) await player.move()
  await player.drop()
  await rival.until(() => !rival.view.table.seats[1].connected)
  server.time.skip(700)
  await rival.until(() => rival.view.pulse.left === 59_300)

  const back = await server.rejoin(player)
  expect(back.view).toMatchObject({ seat: 1, acked: 5, pulse: { left: 59_300 } })
  expect(back.view.field).toEqual(player.view.field)
  expect(back.run.phase.stonesPlaced).toBe(4)
  await back.move()
  await rival.until(() => rival.view.table.seats[1].connected)
})

test('a repeated request is acknowledged again and does nothing', async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 1, mode: 'coop' })
  await player.move()
  const steps = await server.count('steps')
  player.send({ type: 'request', ...player.acknowledged[2] })
  expect((await player.next('update')).update).toMatchObject({ acked: 3, news: [] })
  expect([await server.count('steps'), player.run.phase.stonesPlaced]).toEqual([steps, 1])
})

test('a command of a past turn is refused', async () => {
  const server = await aServer()
  const clients = await server.startMatch({ players: 2 })
  await playRound(server, clients)
  const late = { type: 'play', command: { type: 'endBuild' } } as const
  expect(await clients[0].ask(late, 1)).toEqual({ code: 'lateCommand' })
  expect(clients[0].run.phase.name).toBe('build')
  expect(await clients[0].ask(late, 2)).toBeUndefined()
})

test('of two teammates who take one hex at once, the second is refused', async () => {
  const server = await aServer()
  const team = await server.startMatch({ players: 2, mode: 'coop' })
  const { at } = team[0].run.board.ore[0]
  const refusals = await Promise.all(team.map((mate) => mate.ask({ type: 'play', command: { type: 'place', at } })))
  expect(refusals.filter(Boolean)).toEqual([{ code: 'notYours' }])
})

test('an eliminated player gets a board at once, and again when the next wave starts', async () => {
  const server = await aServer()
  const [watcher, ...rivals] = await server.startMatch({ players: 3 })
  await watcher.must(SURRENDER)
  for (const rival of rivals) await rival.playTurn()
  server.time.run(20)
  await watcher.until(() => watcher.view.table.stage === 'wave')
  server.time.stop()

  watcher.send({ type: 'watch', seat: 2 })
  const first = (await watcher.next('watched')).watched
  await rivals[1].until(() => rivals[1].view.combatSeed)
  expect(first).toMatchObject({ seat: 2, combatSeed: rivals[1].view.combatSeed })
  expect(first.field.board.towers).toEqual(rivals[1].view.field?.board.towers)

  server.time.run(100)
  const second = (await watcher.next('watched')).watched
  expect([second.seat, second.field.hands[0].phase.wave]).toEqual([2, 2])
})

test("the server's bots finish their turns by themselves", async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 1, bots: 3 })
  await player.until(() => player.view.table.seats.slice(1).every(({ status }) => status === 'ready'))
  const { match } = await server.stored(codeOf(player))
  expect(match.seats.map(({ tally }) => tally.stones)).toEqual([0, 5, 5, 5])
})

test.each([
  ['refused', 1, { type: 'reroll' }],
  ['pointless', MOST_MOVES + 1, { type: 'walk', at: { q: 0, r: 0, z: 0 } }],
] as const)('a bot whose moves are %s has its turn finished for it', (_, moves, command) => {
  const game = aLobby('survivor', 1).ask(0, { type: 'addBot' }).ask(0, { type: 'setReady', ready: true })
  game.ask(0, { type: 'start' }).cleared()
  let made = 0
  const bots = new Bots(() => (command.type === 'walk' ? { ...command, at: { ...command.at, q: made % 2 } } : command))
  for (; !isCommitted(game.match, 1); made++) game.take(bots.move(game.match, game.seat(1), game))
  expect([made, game.seat(1).tally.stones]).toEqual([moves, 5])
})

test("a team's bots wait for a person's miner, but no longer than 15 of the 60 seconds", () => {
  const withBot = (mode: 'coop' | 'survivor') =>
    aLobby(mode, 1).ask(0, { type: 'addBot' }).ask(0, { type: 'setReady', ready: true }).ask(0, { type: 'start' })
  const movers = (game: TestMatch) => new Bots().waiting(game.match, game).map(({ id }) => id)
  expect(movers(withBot('coop').pass(14_999))).toEqual([])
  expect(movers(withBot('coop').pass(15_000))).toEqual([1])
  expect(movers(withBot('coop').cleared().place(0, 0, 0))).toEqual([1])
  expect(movers(withBot('survivor'))).toEqual([1])
})

test('a match that everyone has left is abandoned, and its players can still see the result', async () => {
  const server = await aServer({ linger: 0 })
  const clients = await server.startMatch({ players: 2 })
  for (const client of clients) await client.drop()
  const metrics = async () => (await server.get('metrics')).text()
  await vi.waitFor(async () => expect(await metrics()).toContain('tanabata_connections 0'), 50_000)
  server.time.run(1000)
  await vi.waitFor(async () => expect(await metrics()).toContain('tanabata_rooms 0'), 50_000)

  await server.restart(() => (server.settings.linger = 30_000))
  const { view } = await server.rejoin(clients[1])
  expect(view.result).toMatchObject({ ending: 'abandoned', winner: null })
  expect(view.report).toMatchObject({ seat: 1, outcome: 'unfinished' })
  expect(await denialOf(server.join(view.table.id))).toEqual({ code: 'matchOver' })
})

test('a wave costs a client under 2 KB a second, even at the highest speed', async () => {
  const server = await aServer()
  const clients = await server.startMatch({ players: 4, speed: 4 })
  await playRound(server, clients)
  const [{ heard, frames, run }] = clients
  expect(frames.length).toBe(heard.length)

  const isStart = (message: ServerMessage) => message.type === 'update' && message.update.table.stage === 'wave'
  const inWave = heard.map(({ type }, index) => ({ type, bytes: frames[index].length })).slice(heard.findIndex(isStart))
  const bytesOf = (wanted: string) => inWave.filter(({ type }) => type === wanted).map(({ bytes }) => bytes)
  expect(new Set(inWave.map(({ type }) => type))).toEqual(new Set(['update', 'pulse']))
  // Time runs fast here, so the wave's length comes from its ticks, and the pulse counts once a second.
  const seconds = run.player.totals.ticks / 30 / 4
  expect(sum(bytesOf('update')) / seconds + Math.max(...bytesOf('pulse'))).toBeLessThan(2000)
})
