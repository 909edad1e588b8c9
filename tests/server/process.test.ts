import { execFile } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { BotClient } from '../../bench/online/BotClient'
import { startMatch } from '../../bench/online/startMatch'
import { LARGEST_FRAME } from '../../src/server/rooms/Sockets'
import { folderWith } from '../cli/tanabata'
import { buildCommand, serverProcess } from './support/command'

// One test, since a first start is too slow to repeat.
test('a data folder from its first start, past a second server, a backup and SIGTERM, to a resumed match', async () => {
  const command = await buildCommand()
  // As a first start that was killed leaves it.
  const data = folderWith({ unfinished: '', 'database/PG_VERSION': 'half' })
  const first = await serverProcess(command, '--data', data, '--build-time', '900')

  // The solo game is served all the while that the database is being made.
  const starting = startMatch(first.origin, { players: 1, mode: 'coop' })
  let pages = 0
  for (; existsSync(join(data, 'unfinished')); await sleep(20)) {
    expect(await (await fetch(first.origin)).text()).toBe('Tanabata')
    if (existsSync(join(data, 'lock'))) pages++
  }
  expect(pages).toBeGreaterThan(10)
  const [player] = await starting
  expect(player.view.table.setup.clocks.build).toBe(900_000)

  const second = await serverProcess(command, '--data', data)
  expect(await second.exited).toEqual({
    code: 2,
    err: expect.stringMatching(/^tanabata: cannot open the data folder .*: another tanabata server has locked.*\n$/),
  })
  const backup = promisify(execFile)(process.execPath, [command, 'backup', join(data, 'copy.gz'), '--data', data], {
    env: { ...process.env, DATABASE_URL: '' },
  })
  await expect(backup).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('server has locked') })
  expect((await fetch(`${first.origin}/readyz`)).status).toBe(200)
  await player.move()

  expect(await first.kill('SIGTERM')).toEqual({ code: 0, err: '' })
  expect(await player.until(() => player.closeCode)).toBe(1012)
  expect(readdirSync(data)).toEqual(['database'])

  const third = await serverProcess(command, '--data', data)
  const metrics = async () => (await fetch(`${third.origin}/metrics`)).text()
  await vi.waitFor(async () => expect(await metrics()).toContain('tanabata_rooms 1'), 100_000)
  const back = await BotClient.join(third.origin, player.view.table.id, player.guest)
  expect(back.view).toMatchObject({ table: player.view.table, field: player.view.field, acked: player.view.acked })

  // What Colyseus has to say of a broken frame is a line of the log like any other.
  back.room.connection.send(new Uint8Array(LARGEST_FRAME + 1))
  await back.until(() => back.closeCode)
  const { code, err } = await third.kill('SIGINT')
  expect([code, JSON.parse(err)]).toMatchObject([0, { level: 'warn', msg: expect.stringContaining('Max payload') }])
}, 240_000)

test("the other commands load none of the server's libraries", async () => {
  const args = [await buildCommand(), 'map', '--seed', 's']
  const env = { ...process.env, NODE_DEBUG: 'esm' }
  const { stderr } = await promisify(execFile)(process.execPath, args, { env, maxBuffer: Infinity })
  const loaded = [...stderr.matchAll(/node_modules\/((?:@[\w-]+\/)?[\w-]+)/g)].map(([, name]) => name)
  expect(new Set(loaded)).toEqual(new Set(['commander', 'zod']))
})
