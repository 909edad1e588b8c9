import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { MAX_FILE_BYTES } from '../../src/save/problem'
import { fileWith, folderWith, refusalOf, tanabata } from './tanabata'

const COMMANDS = ['serve', 'map', 'simulate', 'replay', 'scenario', 'verify', 'backup', 'restore']

test('--help lists the commands, and each has its own', async () => {
  const overview = await tanabata(['--help'])
  for (const command of COMMANDS) {
    expect(overview.out).toContain(`\n  ${command} `)
    const help = await tanabata([command, '--help'])
    expect(help).toEqual({ code: 0, out: expect.stringContaining(`Usage: tanabata ${command}`), err: '' })
  }
})

test("--version is the package's", async () => {
  expect(await tanabata(['--version'])).toEqual({ code: 0, out: version, err: '' })
})

test.each([
  ['mpa', /unknown command 'mpa'. Available: serve, map, simulate, replay, scenario/],
  ['map', /--seed.*not specified/],
  ['map --seed a --jsno', /unknown option '--jsno'.*Did you mean --json/],
  ['map --seed a --world moon', /'moon'.*Available: meadow, cavern, river\./],
  ['simulate --seed a --mode practice', /'practice'.*Available: classic, campaign\./],
  ['simulate --seed a --bot oracle', /'oracle'.*Available: random, planner\./],
  ['simulate --seed a --difficulty brutal', /'brutal'.*Available: easy, normal, hard\./],
  ['simulate --seed a --waves 201', /--waves.*from 1 to 200/],
  ['simulate --seed a --runs 0', /--runs.*from 1 to 10000/],
  ['simulate --seed a --waves 1.5', /--waves.*whole number/],
  ['simulate --seed a --runs 2 --save-replay x', /holds one run/],
  ['serve --port 65536', /--port.*from 0 to 65535/],
  ['replay', /missing required argument 'file'/],
])('"%s" is refused in one line', async (line, cause) => {
  expect(await refusalOf(line.split(' '))).toMatch(cause)
})

test.each(['replay', 'scenario'])('%s says why it cannot use a file', async (command) => {
  const causeFor = (file: string) => refusalOf([command, file])
  expect(await causeFor('no\nsuch.json')).toContain('cannot read no such.json: no such file')
  expect(await causeFor(folderWith())).toContain('it is a folder')
  expect(await causeFor(fileWith(' \n'))).toContain('is empty')
  expect(await causeFor(fileWith('{\n"seconds": oops\n}'))).toContain('not valid JSON')
  // Two bytes a letter: the limit is on bytes.
  expect(await causeFor(fileWith(`${'я'.repeat(MAX_FILE_BYTES / 2)} `))).toContain('the limit is 5 MB')
})

test.skipIf(process.platform === 'win32')('a file without an end is refused as too large', async () => {
  expect(await refusalOf(['scenario', '/dev/zero'])).toContain('too large')
})
