import { expect, test } from 'vitest'
import { aMatch } from '../support/aMatch'
import { allUntil, aServer } from './support/aServer'

/** Ready for wave 1, where each of ten enemies that gets through takes 10 health. */
function bareFields(...healths: number[]) {
  const game = aMatch('survivor', healths.length, { speed: 4 }).cleared()
  healths.forEach((health, seat) => game.player(seat, { health }).skip(seat))
  return game
}

test('the last two to fall, in one tick, are told of a draw', async () => {
  const server = await aServer()
  const clients = await server.stage(bareFields(20, 10, 20))
  server.time.run(100)
  await allUntil(clients, ({ view }) => view.result)

  for (const { view } of clients) expect(view.result).toMatchObject({ ending: 'draw', winner: null })
  expect(clients.map(({ view }) => view.report?.place)).toEqual([1, 3, 1])
  expect([await server.count('results'), await server.count('reports')]).toEqual([1, 3])
})

test('a restart brings back every field and every fallen seat, and the living play to the end', async () => {
  const server = await aServer()
  const clients = await server.stage(bareFields(10, 130, 10, 150))
  server.time.run(100)
  await allUntil(clients, ({ view }) => view.table.wave === 2)
  server.time.stop()

  await server.restart()
  const back = await Promise.all(clients.map(server.rejoin))
  expect(back.map(({ view }) => view.field)).toEqual(clients.map(({ view }) => view.field))
  expect(back.map(({ view }) => view.report)).toEqual(clients.map(({ view }) => view.report))
  expect(back[1].view.pulse.health).toEqual([0, 30, 0, 50])
  expect(back[1].view.table.seats.map(({ verdict }) => verdict?.place)).toEqual([3, undefined, 3, undefined])

  expect(await back[0].ask({ type: 'play', command: { type: 'endBuild' } })).toEqual({ code: 'eliminated' })
  await back[1].must({ type: 'surrender' })
  await allUntil(back, ({ view }) => view.result)
  expect(back.map(({ view }) => view.report?.place)).toEqual([3, 2, 3, 1])
})
