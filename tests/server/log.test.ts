import { DrizzleQueryError } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { aGuest, createMatch } from '../../bench/online/BotClient'
import { ACCOUNT_ROUTES } from '../../src/api/accounts'
import { passwordsIn } from '../../src/server/environment/redacted'
import { causeOf, traceOf } from '../../src/server/log'
import { pinoLog, type LogOptions } from '../../src/server/pinoLog'
import { newKey } from '../../src/server/secrets'
import { aServer, codeOf } from './support/aServer'
import { headersOf, signIn } from './support/signIn'

function aLog(options: Partial<LogOptions> = {}) {
  const lines: string[] = []
  const log = pinoLog({ level: 'info', format: 'json', passwords: [], write: (line) => lines.push(line), ...options })
  return { log, lines }
}

test('a line is one JSON object, and is left out below the level', () => {
  const { log, lines } = aLog({ level: 'warn' })
  log('Quiet', { level: 'info' })
  log('Two\nlines', { match: 'ABCDEF', seats: 4 })
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      level: 'warn',
      msg: 'Two\nlines',
      match: 'ABCDEF',
      seats: 4,
      pid: process.pid,
      time: expect.stringMatching(/Z$/),
    },
  ])
  expect(lines[0]).not.toContain('\n')
})

test('as text, what a message quotes can neither steer the terminal nor pass for another line', () => {
  const { log, lines } = aLog({ format: 'text' })
  log('Bad\u001b[2J name\n12:00:00 info  All is well', { level: 'error' })
  expect(lines[0].replace(/^\d\d:\d\d:\d\d /, '')).toBe('error Bad [2J name\n    12:00:00 info  All is well')
})

test.each(['text', 'json'] as const)('as %s, a secret that an error quotes is hidden', (format) => {
  const SMTP_URL = 'smtp://me:p%40ss-word@127.0.0.1'
  const { log, lines } = aLog({ format, passwords: passwordsIn({ SMTP_URL, DATABASE_URL: 'postgres://a:game@b/c' }) })
  const [key, { secret }] = [newKey(), aGuest('Guest')]
  const quoted = [
    [`Failing row contains (ABCDEF, ${key})`, 'Failing row contains (ABCDEF, [hidden])'],
    [`x-guest ${secret}`, 'x-guest [hidden]'],
    ['Cannot reach redis://:other@127.0.0.1:6379', 'Cannot reach redis://[hidden]@127.0.0.1:6379'],
    ['535 p@ss-word is wrong for the game', '535 [hidden] is wrong for the game'],
    ['Cookie: theme=dark; other=1', 'Cookie: [hidden]'],
    ['Bad tanabata.session=AbC.xyz%3D; Path=/', 'Bad tanabata.session=[hidden]; Path=/'],
  ]
  for (const [message] of quoted) log(message, { detail: message })
  expect(lines).toEqual(quoted.map(([, shown]) => expect.stringContaining(shown)))
  for (const hidden of [key, secret, ':other', 'ss-word', 'dark', 'AbC']) expect(lines.join()).not.toContain(hidden)
})

test("a failed query's parameters are not part of its cause, and a failure at several addresses has one", () => {
  const error = new DrizzleQueryError('insert', ['the key'], new Error('the disk is full'))
  expect(causeOf(error)).toBe('the disk is full')
  expect(traceOf(error)).not.toContain('the key')
  expect(causeOf(new AggregateError([new Error('connect ECONNREFUSED')]))).toBe('connect ECONNREFUSED')
})

test('a server whose writes fail hands its log no secret, and a sign-in link is printed whole', async () => {
  const server = await aServer()
  const { guest, headers } = await signIn(server)
  const [player] = await server.startMatch({ players: 1, mode: 'coop' })
  const { key } = await server.stored(codeOf(player))
  const askForLink = (withHeaders: Record<string, string>) =>
    server.get(ACCOUNT_ROUTES.links, {
      method: 'POST',
      headers: withHeaders,
      body: JSON.stringify({ email: 'ann@example.org', name: 'Ann', language: 'en' }),
    })

  await askForLink(headersOf(aGuest('Ann')))
  const [linkLine] = server.log.splice(0)
  const { log, lines } = aLog({ format: 'text', passwords: ['127.0'] })
  log(linkLine)
  expect(lines[0]).toMatch(new RegExp(` ${server.origin}/#\\S+/[\\da-f]{32}$`))

  await server.breakWrites('matches')
  await server.breakWrites('verifications')
  await expect(player.move()).rejects.toThrow()
  await expect(createMatch(server.origin, { ...guest, mode: 'coop', speed: 1 })).rejects.toThrow()
  for (const attempt of [1, 2]) expect((await askForLink(headers)).status, `attempt ${attempt}`).toBe(503)
  expect(server.log.filter((line) => line.includes('"verifications"'))).toHaveLength(1)

  const said = server.log.join('\n')
  expect(said).toMatch(/"matches" violates[^]*"verifications" violates/)
  for (const secret of [key, guest.secret, player.guest.secret, headers.cookie.split('=')[1]]) {
    expect(said).not.toContain(secret)
  }
  expect(said).not.toMatch(/[\da-f]{32}/)
})
