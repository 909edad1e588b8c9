import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readText } from '../../src/cli/readText'
import { ENCODINGS, IN_CODE_PAGE } from '../support/encodings'
import { fileWith, refusalOf } from './tanabata'

function fileOf(bytes: Buffer): string {
  const file = fileWith('')
  writeFileSync(file, bytes)
  return file
}

test.each(ENCODINGS)('a file in %s is read', async (_, encode) => {
  expect(await readText(fileOf(encode('"Вега 🎋"')))).toBe('"Вега 🎋"')
})

test.each(['replay', 'scenario', 'verify'])('%s refuses a file in a code page, and names the cure', async (command) => {
  expect(await refusalOf([command, fileOf(IN_CODE_PAGE)])).toContain('is not text in UTF-8; if it was edited, save it')
})
