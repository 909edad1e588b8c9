import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { aGuest, BotClient } from '../../../bench/online/BotClient'
import { ACCOUNT_ROUTES } from '../../../src/api/accounts'
import { gameServer } from '../../../src/server/gameServer'
import { embeddedStorage } from '../../../src/server/storage/embeddedStorage'
import { postgresStorage } from '../../../src/server/storage/postgresStorage'
import { fileWith, folderWith, refusalOf, tanabata } from '../../cli/tanabata'
import { newDatabase, newPglite, POSTGRES_URL } from '../support/database'
import { headersOf } from '../support/signIn'
import { FIXTURE, startDatabaseThread } from './support'

const log = (line: string) => expect.unreachable(line)

/** A database without tables, as the command is told of it and as a server opens it. */
async function aPlace() {
  if (POSTGRES_URL) {
    const DATABASE_URL = await newDatabase('commands')
    return { flags: [], host: { environment: { DATABASE_URL } }, storage: postgresStorage(DATABASE_URL, log) }
  }
  const folder = folderWith()
  await (await newPglite(join(folder, 'database'))).close()
  const storage = embeddedStorage({ folder, migrationsFolder: 'migrations', startThread: startDatabaseThread, log })
  return { flags: ['--data', folder], host: { startDatabaseThread }, storage }
}

test('a backup of version 1 restores: it can be backed up again, its match goes on, and its session holds', async () => {
  const { flags, host, storage } = await aPlace()
  const restored = await tanabata(['restore', FIXTURE, ...flags], host)
  expect(restored).toEqual({
    code: 0,
    out: expect.stringMatching(/^Restored the backup of 20.* Rows: \d+\.$/),
    err: '',
  })

  const folder = folderWith({ 'copy.gz': 'older' })
  const copy = join(folder, 'copy.gz')
  expect(await tanabata(['backup', copy, '--force', ...flags], host)).toMatchObject({ code: 0, err: '' })
  expect(gunzipSync(readFileSync(copy)).toString()).toContain('["GAME22",')
  expect(readdirSync(folder)).toEqual(['copy.gz'])
  if (process.platform !== 'win32') expect(statSync(copy).mode & 0o777).toBe(0o600)

  const server = await gameServer({ port: 0, host: '127.0.0.1', clientFolder: 'public', storage, log })
  onTestFinished(() => server.stop())
  const guest = { ...aGuest('Anyone'), secret: '0123456789abcdef0123456789abcdef' }
  const player = await BotClient.join(server.origin, 'GAME22', guest)
  expect(player.view.table).toMatchObject({ stage: 'build', wave: 2, seats: [{ name: 'Орихимэ' }, { bot: true }] })
  await player.move()
  expect(player.run.phase.stonesPlaced).toBe(4)

  const { cookie } = JSON.parse(readFileSync('tests/fixtures/backup-v1.session.json', 'utf8'))
  const status = await fetch(`${server.origin}/${ACCOUNT_ROUTES.account}`, {
    headers: { ...headersOf(aGuest('')), cookie },
  })
  expect(await status.text()).toContain('vega@example.org')
})

test('a backup replaces no file unasked, and one that fails leaves the older file', async () => {
  const data = folderWith({ 'database/PG_VERSION': 'broken' })
  const folder = folderWith({ 'older.gz': 'older' })
  const refusalFor = (...args: string[]) => refusalOf(['backup', ...args, '--data', data], { startDatabaseThread })
  const older = join(folder, 'older.gz')
  expect(await refusalFor(older)).toContain('exists; choose another name, or add --force')
  expect(await refusalFor(folder, '--force')).toContain('it is a folder')
  expect(await refusalFor(join(folder, 'no', 'such.gz'))).toContain('such.gz: no such file or folder')

  const failing = () => new Worker('', { eval: true })
  const line = await refusalOf(['backup', older, '--force', '--data', data], { startDatabaseThread: failing })
  expect(line).toMatch(/cannot back up the data folder .*: the database has stopped/)
  expect([readdirSync(folder), readFileSync(older, 'utf8')]).toEqual([['older.gz'], 'older'])
})

test('no data folder is made for a backup of nothing, or for a restore of the wrong file', async () => {
  const data = join(folderWith(), 'data')
  const refusalFor = (...args: string[]) => refusalOf([...args, '--data', data])
  expect(await refusalFor('backup', `${data}.gz`)).toContain('holds no Tanabata data')
  expect(await refusalFor('restore', 'no-such.gz')).toContain('cannot restore no-such.gz: no such file')
  expect(await refusalFor('restore', folderWith())).toContain('it is a folder')
  expect(await refusalFor('restore', fileWith('{}'))).toContain('not a Tanabata backup')
  expect([existsSync(data), existsSync(`${data}.gz`)]).toEqual([false, false])
})

test.skipIf(process.platform === 'win32')('a file without an end is refused', async () => {
  expect(await refusalOf(['restore', '/dev/zero', '--data', folderWith()])).toContain('not a Tanabata backup')
})
