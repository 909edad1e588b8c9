import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from './tanabata'

/** Runs the installed command in a package that has these files beside it. */
function launch(files: Record<string, string>) {
  const launcher = {
    'package.json': '{ "type": "module" }',
    'bin/tanabata.js': readFileSync('bin/tanabata.js', 'utf8'),
  }
  const command = join(folderWith({ ...launcher, ...files }), 'bin/tanabata.js')
  return spawnSync(process.execPath, [command], { encoding: 'utf8' })
}

test('installed with --ignore-scripts, and so not built, the command says so in one line', () => {
  expect(launch({})).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^tanabata: the game is not built\..*--ignore-scripts\.\n$/),
  })
})

test('built, it runs the build', () => {
  expect(launch({ 'dist/cli/main.js': 'console.log("built")' })).toMatchObject({ status: 0, stdout: 'built\n' })
})
