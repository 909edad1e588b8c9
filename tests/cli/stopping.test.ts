import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { stopWithin } from '../../src/cli/serveUntilStopped'
import { readiness } from '../../src/server/http/readiness'
import { router } from '../../src/server/http/router'
import { Metrics } from '../../src/server/Metrics'
import { folderWith, never, tanabata } from './tanabata'

const clientFolder = () => folderWith({ 'index.html': 'Tanabata' })
const serveArgs = () => ['--port', '0', '--data', folderWith()]
const entriesOf = (err: string) => err.split('\n').map((line) => JSON.parse(line))

async function listening(server: ReturnType<typeof createServer>) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return (server.address() as AddressInfo).port
}

test('at the level debug, the start and the stop are logged, and standard output has only the greeting', async () => {
  const leaveSoon = vi.fn()
  const host = { clientFolder: clientFolder(), environment: { LOG_LEVEL: 'debug' }, leaveSoon }
  const { code, out, err } = await tanabata(serveArgs(), host)
  expect([code, leaveSoon.mock.calls.length]).toEqual([0, 1])
  expect(out).toMatch(/^Tanabata is at http:\/\/127\.0\.0\.1:\d+\/$/)
  expect(
    entriesOf(err)
      .map(({ msg }) => msg.slice(0, 19))
      .sort(),
  ).toEqual(['The server has stop', 'The server is ready', 'The server is stopp'])
})

test('an error that nothing caught is logged without its secrets, as text at a terminal, and the exit code is 1', async () => {
  const crashed = async () => new Error('Failed query, params: the key', { cause: new Error('broken pipe') })
  const host = { clientFolder: clientFolder(), interrupted: never, crashed, atTerminal: true }
  const { code, err } = await tanabata(serveArgs(), host)
  expect(code).toBe(1)
  expect(err).toMatch(/^[\d:]{8} error The server is stopping after an error: Error: broken pipe\n/)
  expect(err).not.toContain('the key')
})

test('a database that cannot be opened ends the start, with its cause and not its password', async () => {
  const port = await listening(createServer().on('connection', (socket) => socket.end()))
  const environment = { DATABASE_URL: `postgres://game:s3cret@127.0.0.1:${port}/game` }
  const { code, err } = await tanabata(['--port', '0'], {
    clientFolder: clientFolder(),
    interrupted: never,
    environment,
  })
  expect(code).toBe(2)
  expect(err).toMatch(/^tanabata: cannot open the database at DATABASE_URL: \w.*$/)
  expect(err).not.toContain('s3cret')
})

test.each([
  ['hangs', never, 'it took over 0.001 s'],
  ['fails', () => Promise.reject(new Error('the database has gone')), 'the database has gone'],
])('a stop that %s is given up, and the log says why', async (_, stop, cause) => {
  const log = vi.fn()
  expect(await stopWithin({ stop }, log, 1)).toBe(false)
  expect(log.mock.calls).toEqual([[expect.stringContaining(cause), { level: 'error' }]])
})

test('/readyz follows the database, and one that hangs is asked once, while /healthz stays up', async () => {
  const isHealthy = vi.fn().mockResolvedValueOnce(true).mockResolvedValueOnce(false).mockImplementation(never)
  const routes = [readiness({ isHealthy }, 1)]
  const port = await listening(createServer(router({ routes, files: vi.fn(), metrics: new Metrics(), log: vi.fn() })))
  const statuses = []
  for (const path of ['readyz', 'readyz', 'readyz', 'readyz', 'healthz']) {
    statuses.push((await fetch(`http://127.0.0.1:${port}/${path}`)).status)
  }
  expect(statuses).toEqual([200, 503, 503, 503, 200])
  expect(isHealthy).toHaveBeenCalledTimes(3)
})
