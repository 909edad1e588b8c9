import { once } from 'node:events'
import { connect, createServer, type AddressInfo } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { aGuest, BotClient, createMatch } from '../../bench/online/BotClient'
import { gather, startMatch } from '../../bench/online/startMatch'
import { required } from '../../src/lib/required'
import { aCluster, eventually, rejoin, socketOf } from './support/aCluster'
import { allUntil, codeOf, denialOf } from './support/aServer'
import { newDatabase, POSTGRES_URL } from './support/database'
import { expectStoredOnce } from './support/expectStored'
import { REDIS_URL } from './support/services'

const COOP = { mode: 'coop', speed: 1 } as const

const newCluster = async () => aCluster(await newDatabase('cluster'), required(REDIS_URL))

async function surrender(clients: BotClient[]) {
  for (const client of clients) await client.ask({ type: 'surrender' })
  await allUntil(clients, ({ view }) => view.result)
}

/** Passes connections on as they are, with the proxy's own path still in them. */
async function aProxy() {
  const target = { port: 0 }
  const proxy = createServer((near) => {
    const far = connect(target.port, '127.0.0.1')
    near.on('error', () => far.destroy())
    far.on('error', () => near.destroy())
    near.pipe(far).pipe(near)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return { target, host: `127.0.0.1:${(proxy.address() as AddressInfo).port}` }
}

describe.runIf(POSTGRES_URL && REDIS_URL)('two processes', () => {
  test("a killed one's matches go on in the other, with every acknowledged command and one result", async () => {
    const { start, rows } = await newCluster()
    // Both migrate the new database at once.
    const [doomed, heir] = await Promise.all([start(), start()])
    const building = await startMatch(doomed.origin, { players: 2, bots: 1 })
    const fighting = await startMatch(doomed.origin, { players: 2, bots: 1, speed: 1 })
    const ending = await startMatch(doomed.origin, { players: 2 })
    const tables = [building, fighting, ending]
    for (const client of fighting) await client.playTurn()
    await allUntil(fighting, ({ view }) => view.table.stage === 'wave')
    for (const client of [...building, ...building]) await client.move()

    const underWay = [building[0].move(), building[1].move(), ending[0].ask({ type: 'surrender' })]
    await Promise.race(underWay)
    await Promise.all([doomed.kill('SIGKILL'), Promise.allSettled(underWay)])
    // Nobody asks for them.
    await eventually(async () => expect(await heir.rooms()).toBeGreaterThanOrEqual(2))

    for (const former of tables) {
      const back = await Promise.all(former.map((client) => rejoin(heir, client)))
      expect(back.map(socketOf)).toMatchObject([{ host: heir.host }, { host: heir.host }])
      if (former === building) await back[0].move()
      if (former === fighting) expect(back[0].view.field).toEqual(former[0].view.field)
      await surrender(back)
      await expectStoredOnce(rows, [...former, ...back])
    }
    expect(tables.flat().flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(25)
  }, 120_000)

  test('one that stalls and wakes writes nothing more, and sends its players on', async () => {
    const { start, rows } = await newCluster()
    const [sleeper, heir] = await Promise.all([start(), start()])
    const former = await startMatch(sleeper.origin, { players: 2 })
    await former[0].move()

    sleeper.signal('SIGSTOP')
    // It waits in the socket for the old owner, who has no reason to refuse it.
    former[0].send({ type: 'request', id: 99, turn: 1, action: { type: 'surrender' } })
    await eventually(async () => expect(await heir.rooms()).toBe(1))
    const stored = () => rows('select fence, stage, state::text, (select count(*) from steps) from matches')
    const before = await stored()

    sleeper.signal('SIGCONT')
    expect(await allUntil(former, ({ closeCode }) => closeCode)).toEqual([1012, 1012])
    expect([former[0].view.result, await sleeper.rooms(), await stored()]).toEqual([undefined, 0, before])

    const back = await Promise.all(former.map((client) => rejoin(sleeper, client)))
    expect(socketOf(back[0]).host).toBe(heir.host)
    await back[0].move()
    await surrender(back)
    await expectStoredOnce(rows, [...former, ...back])
  }, 120_000)

  test('they lead to the owner, share their limits, and hand over as they stop', async () => {
    const { start, rows } = await newCluster()
    const proxy = await aProxy()
    const [small, large] = await Promise.all([
      start({ MOST_MATCHES: '1' }),
      start({ MOST_MATCHES: '4', PUBLIC_ADDRESS: `${proxy.host}/two` }),
    ])
    proxy.target.port = Number(new URL(large.origin).port)

    const [here] = await gather(small.origin, { players: 1, mode: 'coop' })
    expect(socketOf(await BotClient.join(large.origin, codeOf(here), aGuest('Vega'))).host).toBe(small.host)
    // The first is full by now.
    const [there] = await gather(small.origin, { players: 1 })
    expect(socketOf(there).href).toContain(`ws://${proxy.host}/two/`)

    const guest = aGuest('Altair')
    const creations = [small, large, small, large, small, large].map(({ origin }) =>
      denialOf(createMatch(origin, { ...guest, ...COOP })),
    )
    expect((await Promise.all(creations)).filter((outcome) => outcome === 'It was let through').length).toBe(3)
    expect(await denialOf(gather(small.origin, { players: 1 }))).toEqual({ code: 'serverFull' })

    expect(await small.kill('SIGTERM')).toEqual({ code: 0, err: '' })
    expect(await rows('select address from processes')).toEqual([{ address: `${proxy.host}/two` }])
    await (await rejoin(large, here)).must({ type: 'addBot' })
  }, 120_000)
})
