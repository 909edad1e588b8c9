import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as z from 'zod/mini'
import { unseal } from '../../src/save/envelope'
import type { Migration } from '../../src/save/migrations/migrations'
import { MAX_FILE_BYTES, type FileProblem } from '../../src/save/problem'
import { decodeReplay } from '../../src/save/replayFile'
import { decodeSave } from '../../src/save/saveFile'
import { edited } from './edits'
import { loaded } from './games'

const save = readFileSync('tests/fixtures/save-v1.json', 'utf8')
const replay = readFileSync('tests/fixtures/replay-v1.json', 'utf8')
const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth)

test.each<[string, string, FileProblem]>([
  ['too large', save.padEnd(MAX_FILE_BYTES + 1), { code: 'tooLarge' }],
  ['empty', '', { code: 'empty' }],
  ['blank', '\uFEFF \r\n', { code: 'empty' }],
  ['cut short', save.slice(0, 500), { code: 'notJson' }],
  ['a picture', '\x89PNG\r\n\x1a\n', { code: 'notJson' }],
  ['null', 'null', { code: 'foreign' }],
  ["another program's", '{ "format": "chess", "version": 1 }', { code: 'foreign' }],
  [
    'nested very deep',
    `{ "format": "tanabata-save", "version": 1, "rules": 1, "run": ${nested(100_000)} }`,
    { code: 'foreign' },
  ],
  ['a replay', replay, { code: 'wrongKind', found: 'replay' }],
  ['newer', '{ "format": "tanabata-save", "version": 99 }', { code: 'newer', version: 99 }],
  ['without a version', edited(save, { version: undefined }), { code: 'damaged', path: 'version' }],
  ['of version 0', edited(save, { version: 0 }), { code: 'damaged', path: 'version' }],
])('a file that is %s is refused as a save, with the cause', (_, text, problem) => {
  expect(decodeSave(text)).toEqual({ problem })
})

test('a save is refused as a replay', () => {
  expect(decodeReplay(save)).toEqual({ problem: { code: 'wrongKind', found: 'save' } })
})

test('a byte order mark, Windows line ends and spaces up to the size limit change nothing', () => {
  const untidy = `\uFEFF  ${JSON.stringify(JSON.parse(save), null, '\t').replaceAll('\n', '\r\n')}`
  expect(loaded(untidy.padEnd(MAX_FILE_BYTES))).toEqual(loaded(save))
})

describe('migrations', () => {
  const schema = z.object({ steps: z.array(z.string()) })
  const adding =
    (step: string): Migration =>
    (file) => ({ steps: [...(file as { steps: string[] }).steps, step] })
  const open = (file: object) =>
    unseal('save', schema, JSON.stringify({ format: 'tanabata-save', ...file }), [adding('to 2'), adding('to 3')])

  test.each([
    [1, ['to 2', 'to 3']],
    [2, ['to 3']],
    [3, []],
  ])('a file of version %i goes through the later ones, in order', (version, steps) => {
    expect(open({ version, steps: [] })).toEqual({ contents: { steps } })
  })

  test('a version past the last migration is newer', () => {
    expect(open({ version: 4, steps: [] })).toEqual({ problem: { code: 'newer', version: 4 } })
  })

  test('a file that a migration stumbles on is damaged', () => {
    expect(open({ version: 1 })).toMatchObject({ problem: { code: 'damaged' } })
  })
})
