import type { IncomingMessage } from 'node:http'
import { expect, test } from 'vitest'
import { isFromThisMachine, originsOf } from '../../src/server/http/origins'

const interfaces = () =>
  ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    vpn: [{ address: '10.8.0.2', family: 'IPv4', internal: false }],
    wifi: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.7', family: 'IPv4', internal: false },
    ],
  }) as never

test.each([
  ['0.0.0.0', ['http://192.168.1.7:5173', 'http://10.8.0.2:5173']],
  ['10.8.0.2', ['http://10.8.0.2:5173']],
  ['fd00::7', ['http://[fd00::7]:5173']],
  ['127.0.0.1', []],
  ['::1', []],
])('a server on %s is reached by friends at %j', (address, origins) => {
  expect(originsOf({ address, port: 5173, family: '' }, interfaces)).toEqual(origins)
})

test.each([
  ['127.0.0.1', {}, true],
  ['::ffff:127.0.0.1', {}, true],
  ['::1', {}, true],
  ['192.168.1.9', {}, false],
  ['127.0.0.1', { 'x-forwarded-for': '203.0.113.5' }, false],
])('a caller from %s with %j is the host: %s', (remoteAddress, headers, expected) => {
  expect(isFromThisMachine({ socket: { remoteAddress }, headers } as IncomingMessage)).toBe(expected)
})
