import { matchMaker } from '@colyseus/core'
import { expect, test, vi } from 'vitest'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import { required } from '../../src/lib/required'
import { hashField } from '../../src/match/field'
import { aMatch } from '../support/aMatch'
import { allUntil, aServer, codeOf, denialOf, playRound } from './support/aServer'
import { dump } from './support/database'

test('a command that cannot be stored is refused, changes nothing, and can be given again', async () => {
  const server = await aServer()
  const [player, rival] = await server.startMatch({ players: 2 })
  const [rows, view, heard] = [await dump(server.db), player.view, rival.heard.length]
  const mend = await server.breakWrites()

  await expect(player.move()).rejects.toThrow('notSaved')
  player.send({ type: 'resync' })
  expect((await player.next('view')).view).toEqual(view)
  await rival.next('pulse')
  expect(rival.heard.slice(heard).filter(({ type }) => type !== 'pulse')).toEqual([])
  expect(await dump(server.db)).toEqual(rows)

  await mend()
  await player.move()
  expect(player.run.phase.stonesPlaced).toBe(1)
})

test('a failed write rolls back all four fields, and the step is tried again', async () => {
  const server = await aServer({ clocks: { build: 500, countdown: 100, abandon: 300_000 } })
  const clients = await server.startMatch({ players: 4 })
  const code = codeOf(clients[0])
  const { fields } = (await server.stored(code)).match
  const mend = await server.breakWrites()

  // The clock runs out, and the server finishes all four turns in one step.
  server.time.run(10)
  await vi.waitFor(() => expect(server.log.length).toBeGreaterThan(1), 50_000)
  expect(server.log[0]).toMatch(/^Match \w+ could not be stored: .*"broken"/)
  expect((await server.stored(code)).match).toMatchObject({ stage: 'build', fields })
  for (const client of clients) client.send({ type: 'resync' })
  const views = await Promise.all(clients.map((client) => client.next('view')))
  expect(views.map(({ view }) => view.field)).toEqual(fields)

  await mend()
  await allUntil(clients, ({ view }) => view.table.stage === 'wave')
  server.time.stop()
  expect((await server.stored(code)).match.seats.map(({ tally }) => tally.stones)).toEqual([5, 5, 5, 5])
})

test('a match that cannot be created is refused, and its key is not logged', async () => {
  const server = await aServer()
  await server.breakWrites('matches')
  const creation = createMatch(server.origin, { ...aGuest('Vega'), mode: 'coop', speed: 1 })
  expect(await denialOf(creation)).toEqual({ code: 'notSaved' })
  expect(server.log).toEqual([expect.stringContaining('"broken"')])
  expect(server.log[0]).not.toMatch(/[0-9a-f]{64}/)
})

test('a move rewrites its own field alone, and the map is stored once', async () => {
  const server = await aServer()
  const [, player] = await server.startMatch({ players: 3 })
  const versions = () => server.rows('select xmin::text from fields order by index')
  const before = await versions()
  await player.move()
  expect((await versions()).map(({ xmin }, index) => xmin !== before[index].xmin)).toEqual([false, true, false])
  expect([await server.count('maps'), await server.count("fields where field::text like '%tiles%'")]).toEqual([1, 0])
})

test('after a restart in mid-wave, players return by their own secrets, and no time is caught up', async () => {
  const server = await aServer()
  const clients = await server.startMatch({ players: 2, speed: 1 })
  for (const client of clients) await client.playTurn()
  server.time.run(10)
  await clients[0].until(() => clients[0].view.pulse.tick > 0)
  server.time.stop()
  await clients[0].next('pulse')
  const { tick } = (await clients[0].next('pulse')).pulse

  await server.restart(() => server.time.skip(60_000))
  await allUntil(clients, ({ closeCode }) => closeCode)
  expect(clients.map(({ closeCode }) => closeCode)).toEqual([1012, 1012])
  const back = await Promise.all(clients.map(server.rejoin))
  expect((await back[1].next('pulse')).pulse.tick).toBe(tick)
  expect(back.map(({ view }) => view.field)).toEqual(clients.map(({ view }) => view.field))

  await playRound(server, back)
  const { match } = await server.stored(codeOf(back[0]))
  expect(back.map(({ view }) => hashField(required(view.field)))).toEqual(match.fields.map(hashField))
})

test('the clock is stored as it runs, and a stall is not caught up', async () => {
  const server = await aServer()
  const [player] = await server.startMatch({ players: 2 })
  server.time.skip(45_000)
  await vi.waitFor(async () => expect((await server.stored(codeOf(player))).match.clock.left).toBe(59_000), 50_000)
})

test('so is the tick of a wave', async () => {
  const server = await aServer()
  await server.stage(aMatch('survivor', 2, { speed: 1 }).cleared().skip(0, 1).pass(3000))
  server.time.skip(1000)
  await vi.waitFor(async () => expect((await server.stored('ABCDEF')).match.clock.tick).toBe(30), 50_000)
})

test('a resumed match that nobody asks for is abandoned', async () => {
  const server = await aServer({ clocks: { build: 60_000, countdown: 3000, abandon: 2000 } })
  const [player] = await server.startMatch({ players: 2 })
  await server.restart()
  server.time.run()
  const ending = async () => (await server.stored(codeOf(player))).match.result?.ending
  await vi.waitFor(async () => expect(await ending()).toBe('abandoned'), 50_000)
})

test('a stored match that cannot be read keeps no other from resuming', async () => {
  const server = await aServer()
  const [damaged] = await server.startMatch({ players: 1, mode: 'coop' })
  const [sound] = await server.startMatch({ players: 1, mode: 'coop' })
  await server.restart(() => server.rows(`delete from maps where match = '${codeOf(damaged)}'`))
  expect(server.log).toEqual([`Match ${codeOf(damaged)} could not resume: Missing map`])
  await (await server.rejoin(sound)).move()
})

test('an error in the rules ends that match with no winner, and hurts no other', async () => {
  const server = await aServer()
  const bystanders = await server.startMatch({ players: 2 })
  const doomed = aMatch('survivor', 2).skip(0, 1)
  const clients = await server.stage(doomed.tower(1, 'TA', 0, 0, { kind: 'NO SUCH KIND' }))
  server.time.run(10)
  await allUntil(clients, ({ view }) => view.result)
  server.time.stop()

  expect(clients[0].view.result).toMatchObject({ ending: 'fault', winner: null })
  expect([await server.count('results'), await server.count('reports')]).toEqual([1, 2])
  expect(server.log[0]).toContain('Match ABCDEF failed: ')
  await bystanders[0].move()
})

test("an exception in a room's handler ends that match, and not the process", async () => {
  const server = await aServer()
  const [bystander] = await server.startMatch({ players: 2 })
  const [player] = await server.startMatch({ players: 2 })
  matchMaker.getLocalRoomById(codeOf(player)).onMessage('throw', () => {
    throw new Error('A bug')
  })
  player.room.send('throw')
  expect(await player.until(() => player.view.result)).toMatchObject({ ending: 'fault' })
  expect(server.log).toEqual([expect.stringContaining('A bug')])
  await bystander.move()
})
