import { describe, expect, test } from 'vitest'
import { startMatch } from '../../bench/online/startMatch'
import { required } from '../../src/lib/required'
import { connectRedis } from '../../src/server/rooms/redis'
import { DEFAULT_SETTINGS } from '../../src/server/settings'
import { aCluster, eventually, rejoin, socketOf } from './support/aCluster'
import { allUntil, denialOf } from './support/aServer'
import { newDatabase, POSTGRES_URL } from './support/database'
import { expectStoredOnce } from './support/expectStored'
import { ownPostgres, ownRedis, POSTGRES_BIN, REDIS_SERVER, REDIS_URL } from './support/services'

const readiness = async ({ origin }: { origin: string }) => (await fetch(`${origin}/readyz`)).status

test.runIf(POSTGRES_BIN && REDIS_URL)(
  'while PostgreSQL is stopped, for longer than a lease, matches pause; then they go on where they were',
  async () => {
    const postgres = await ownPostgres()
    const { start, rows } = await aCluster(postgres.url, required(REDIS_URL))
    const [one, two] = await Promise.all([start(), start()])
    const building = await startMatch(one.origin, { players: 2 })
    const fighting = await startMatch(two.origin, { players: 2, speed: 1 })
    const clients = [...building, ...fighting]
    for (const client of fighting) await client.playTurn()
    await allUntil(fighting, ({ view }) => view.table.stage === 'wave')
    await building[0].move()
    const owners = await rows('select id, owner from matches order by id')

    await postgres.stop()
    await allUntil(clients, ({ paused }) => paused)
    const pulses = clients.map(({ view }) => view.pulse)
    await expect(building[0].move()).rejects.toThrow('notSaved')
    expect(await denialOf(startMatch(one.origin, { players: 2 }))).toEqual({ code: 'notSaved' })
    expect(await readiness(one)).toBe(503)
    for (let waited = 0; waited <= DEFAULT_SETTINGS.lease; waited += DEFAULT_SETTINGS.pulse) {
      await building[0].next('pulse')
    }
    expect(clients.map(({ view }) => view.pulse)).toEqual(pulses)

    await postgres.start()
    await allUntil(clients, ({ paused }) => !paused)
    await fighting[0].until(() => fighting[0].view.pulse.tick > pulses[2].tick)
    await building[0].move()
    expect(building[0].run.phase.stonesPlaced).toBe(2)
    for (const table of [building, fighting]) {
      await table[1].must({ type: 'surrender' })
      await expectStoredOnce(rows, table)
    }
    expect(await rows('select id, owner from matches order by id')).toEqual(owners)
    expect([await readiness(one), await readiness(two)]).toEqual([200, 200])
    const { code, err } = await one.kill('SIGTERM')
    expect([code, err.match(/matches are paused/g)?.length]).toEqual([0, 1])
  },
  120_000,
)

describe.runIf(POSTGRES_URL && REDIS_SERVER)('Redis', () => {
  test('while it is away matches go on, and when it is back, empty, any process leads to them again', async () => {
    const redis = await ownRedis()
    const { start } = await aCluster(await newDatabase('cluster'), redis.url)
    const [owner, other] = await Promise.all([start(), start()])
    const [early] = await startMatch(owner.origin, { players: 2 })

    await redis.stop()
    await early.move()
    await (await rejoin(owner, early)).move()
    const [late] = await startMatch(owner.origin, { players: 2 })
    expect(await denialOf(rejoin(other, late))).toEqual({ code: 'notSaved' })
    expect(await readiness(other)).toBe(200)

    await redis.start()
    for (const client of [early, late]) {
      const back = await eventually(() => rejoin(other, client))
      expect(socketOf(back).host).toBe(owner.host)
      await back.move()
    }

    await redis.stop()
    const { code, err } = await owner.kill('SIGTERM')
    expect([code, err]).toEqual([0, expect.stringContaining('Redis is out of reach')])
  }, 120_000)

  test('a wrong password is an error at the start', async () => {
    const { url } = await ownRedis('--requirepass', 'right')
    await expect(connectRedis(url.replace('//', '//:wrong@'), () => undefined)).rejects.toThrow('WRONGPASS')
  })
})
