import { expect, test } from 'vitest'
import { serverOptionsOf } from '../../src/server/environment/serverOptions'
import { readVariables, type Environment } from '../../src/server/environment/variables'
import { refusalOf } from './tanabata'

const DATABASE_URL = 'postgres://game:s3cret@127.0.0.1/game'
const REDIS_URL = 'redis://127.0.0.1:6379'
const MAIL = { SMTP_URL: 'smtps://me%40example.org:s3cret@127.0.0.1', MAIL_FROM: 'Tanabata <game@example.org>' }

function optionsFor(environment: Environment) {
  const { variables, faults } = readVariables(environment)
  expect(faults).toEqual([])
  return serverOptionsOf(variables)
}

test('with nothing set, or only empty variables, rated matches are off and no proxy is trusted', () => {
  const plain = { settings: { rated: false, trustProxy: false, mostRooms: 200 } }
  expect(optionsFor({})).toEqual(plain)
  expect(optionsFor({ SMTP_URL: '', RATED: ' ', MAIL_FROM: '""' })).toEqual(plain)
})

test('every variable reaches the server, however it was pasted', () => {
  const environment = {
    DATABASE_URL,
    REDIS_URL: ' "REDIS://127.0.0.1:6379"\r\n',
    PUBLIC_ADDRESS: 'https://game.example.org/a/',
    PUBLIC_URL: '\uFEFFHTTPS://Game.Example.org/play',
    RATED: 'ON',
    TRUST_PROXY: '1',
    MOST_MATCHES: '500',
    ...MAIL,
  }
  expect(optionsFor(environment)).toEqual({
    cluster: { redisUrl: REDIS_URL, address: 'game.example.org/a' },
    settings: {
      rated: true,
      trustProxy: true,
      mostRooms: 500,
      publicUrl: 'https://game.example.org/play/',
      mail: { smtpUrl: MAIL.SMTP_URL, from: MAIL.MAIL_FROM },
    },
  })
})

test.each([
  'postgresql://game:s3%2Fcr@et@[::1]:5432/game?sslmode=require',
  'postgres:///game?host=/run/postgresql',
  'postgres://game@/game?host=/run/postgresql',
])('%s is a database', (url) => {
  expect(readVariables({ DATABASE_URL: url })).toEqual({ variables: { DATABASE_URL: url }, faults: [] })
})

test.each<[Environment, string]>([
  [{ DATABASE_URL: 'mysql://game:s3cret@127.0.0.1/game' }, 'DATABASE_URL must be a URL such as postgres://'],
  [{ DATABASE_URL: 'game:s3cret@127.0.0.1' }, 'DATABASE_URL must be a URL'],
  [{ DATABASE_URL: 'postgres://game:s3cret@127.0.0.1:99999/game' }, 'check its port'],
  [{ DATABASE_URL: 'postgres://game:1/s3cret@127.0.0.1/game' }, 'as %2F'],
  [{ DATABASE_URL: 'postgres://game:1#s3cret@127.0.0.1/game' }, 'as %2F'],
  [{ DATABASE_URL: 'postgres://game:s3cret%@127.0.0.1/game' }, 'as %2F'],
  [{ DATABASE_URL: 'postgres:///game' }, 'has no host'],
  [{ REDIS_URL }, 'REDIS_URL needs DATABASE_URL'],
  [{ PUBLIC_ADDRESS: 'game.example.org' }, 'PUBLIC_ADDRESS needs REDIS_URL'],
  [{ DATABASE_URL, REDIS_URL, PUBLIC_ADDRESS: 'me:s3cret@example.org' }, 'PUBLIC_ADDRESS must be a host'],
  [{ PUBLIC_URL: 'game.example.org' }, 'PUBLIC_URL must be a URL'],
  [{ PUBLIC_URL: 'https://me:s3cret@example.org' }, 'with no password'],
  [MAIL, 'SMTP_URL needs PUBLIC_URL'],
  [{ SMTP_URL: MAIL.SMTP_URL, PUBLIC_URL: 'https://example.org' }, 'SMTP_URL needs MAIL_FROM'],
  [{ ...MAIL, PUBLIC_URL: 'https://example.org', MAIL_FROM: 'A\nBcc: <a@example.org>' }, 'must be a mail address'],
  [{ MAIL_FROM: 'game@example.org' }, 'MAIL_FROM needs SMTP_URL'],
  [{ TRUST_PROXY: '2' }, 'TRUST_PROXY must be on or off'],
  [{ MOST_MATCHES: '0' }, 'from 1 to 100000'],
  [{ LOG_FORMAT: 'xml' }, 'LOG_FORMAT must be one of text, json'],
  [{ LOG_LEVEL: 'error' }, 'would hide the sign-in links'],
])('%j is refused, and no password is shown', async (environment, cause) => {
  const line = await refusalOf(['serve'], { environment })
  expect(line).toContain(cause)
  expect(line).not.toMatch(/s3cret|\(2\)/)
})

test('all faults are named at once', async () => {
  const environment = { DATABASE_URL, RATED: 'maybe', MAIL_FROM: MAIL.MAIL_FROM }
  expect(await refusalOf(['serve', '--data', 'here'], { environment })).toBe(
    'tanabata: (1) RATED must be on or off. (2) MAIL_FROM needs SMTP_URL, as no mail is sent without it. ' +
      '(3) --data and DATABASE_URL are both set; keep one.',
  )
})
