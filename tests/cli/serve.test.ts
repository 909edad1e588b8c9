import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { ONLINE_VERSION } from '../../src/match/protocol'
import { folderWith, refusalOf, tanabata } from './tanabata'

const BUILD = {
  'client/index.html': '<h1>Tanabata</h1>',
  'client/assets/game-1a2b.js': 'play()',
  'client/sw.js': 'cache()',
  'client/manifest.webmanifest': '{}',
  'beside.txt': 'no',
}

/** Serves a small build on a free port, as the default command, until the test ends or calls `stop`. */
async function serving(flags: string[] = [], environment = {}) {
  const folder = folderWith(BUILD)
  const [clientFolder, data] = [join(folder, 'client'), join(folder, 'data')]
  const interruption = new AbortController()
  const interrupted = () => new Promise<void>((resolve) => (interruption.signal.onabort = () => resolve()))
  let print: (line: string) => void = () => undefined
  const printed = new Promise<string>((resolve) => (print = resolve))
  const exit = tanabata(['--port', '0', '--data', data, ...flags], { environment, clientFolder, print, interrupted })
  const stop = () => {
    interruption.abort()
    return exit
  }
  onTestFinished(async () => void (await stop()))

  const [, origin, port = ''] = /(http:\/\/127\.0\.0\.1:(\d+))\/$/.exec(await printed) ?? []
  return { clientFolder, data, port, stop, get: (path: string, init?: RequestInit) => fetch(`${origin}${path}`, init) }
}

test('the game and its health check are at the printed address', async () => {
  const { get } = await serving()
  expect(await (await get('/')).text()).toBe('<h1>Tanabata</h1>')
  expect((await get('/healthz')).status).toBe(200)
})

test('metrics are for those who ask the server itself, and not through a proxy', async () => {
  const { get } = await serving()
  expect(await (await get('/metrics')).text()).toMatch(/process_resident_memory_bytes \d[^]*tanabata_rooms 0/)
  expect((await get('/metrics', { headers: { 'X-Forwarded-For': '192.0.2.1' } })).status).toBe(404)
})

test('hashed assets are cached for good, and the page is checked each time', async () => {
  const { get } = await serving()
  const [page, script] = [await get('/'), await get('/assets/game-1a2b.js')]
  expect(script.headers.get('Cache-Control')).toContain('immutable')
  expect(script.headers.get('Content-Type')).toContain('javascript')
  expect(page.headers.get('Cache-Control')).toBe('no-cache')
  expect((await get('/', { headers: { 'If-None-Match': page.headers.get('ETag') ?? '' } })).status).toBe(304)
})

test.each([
  ['/sw.js', 'text/javascript'],
  ['/manifest.webmanifest', 'application/manifest+json'],
])('%s has its type and is checked each time, so that an update is found', async (path, type) => {
  const { headers } = await (await serving()).get(path)
  expect([headers.get('Content-Type'), headers.get('Cache-Control')]).toEqual([type, 'no-cache'])
})

test('odd requests are answered, and the server lives on', async () => {
  const { get } = await serving()
  for (const path of ['/missing', '/%', '/%E0%A4%A', '/%00', '/..%2Fbeside.txt']) {
    expect((await get(path)).status, path).toBe(404)
  }
  expect((await get('/', { method: 'POST' })).status).toBe(405)
  expect((await get('/', { headers: { Range: 'bytes=9-2' } })).status).toBe(200)
})

test('a file that a new build has removed is a 404, which is not cached', async () => {
  const { get, clientFolder } = await serving()
  rmSync(join(clientFolder, 'assets'), { recursive: true })
  const response = await get('/assets/game-1a2b.js')
  expect([response.status, response.headers.get('Cache-Control')]).toEqual([404, 'no-store'])
})

test('an interruption ends it cleanly, even with a connection open', async () => {
  const { get, stop } = await serving()
  await get('/')
  expect(await stop()).toMatchObject({ code: 0, err: '' })
  await expect(get('/')).rejects.toThrow()
})

test('the solo game, a look at online play and a wrong code need no database', async () => {
  const { get, data } = await serving()
  for (const path of ['/', '/metrics', '/readyz']) expect((await get(path)).status).toBe(200)
  expect(await (await get('/api/online')).json()).toEqual({ version: ONLINE_VERSION, origins: [], rated: false })
  expect(await (await get('/api/matches/ABCDEF')).json()).toEqual({ refusal: { code: 'noSuchMatch' } })
  expect(existsSync(data)).toBe(false)
})

test.each([
  [['--rated'], { RATED: 'off' }],
  [[], { RATED: 'on' }],
])('%j with %j allows rated matches', async (flags, environment) => {
  const { get } = await serving(flags, environment)
  expect(await (await get('/api/online')).json()).toMatchObject({ rated: true })
})

test.each([
  [['--data', ''], '--data is empty'],
  [['--data', 'package.json'], 'package.json: it is a file'],
  [['--build-time', '4'], 'from 5 to 3600'],
])('%j is refused', async (args, cause) => {
  expect(await refusalOf(['serve', '--port', '0', ...args])).toContain(cause)
})

test('a port in use is named', async () => {
  const { port, clientFolder } = await serving()
  expect(await refusalOf(['serve', '--port', port], { clientFolder })).toContain(`port ${port}: the port is in use`)
})

test('a missing build says how to make it', async () => {
  expect(await refusalOf(['serve', '--port', '0'])).toContain('npm run build')
})

test('an empty host is refused rather than taken for every network', async () => {
  expect(await refusalOf(['serve', '--port', '0', '--host', ''])).toContain('--host is empty')
})
