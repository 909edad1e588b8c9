import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { decodeMatch } from '../../src/match/matchFile'
import { seal } from '../../src/save/envelope'
import { decodeProfile, encodeProfile } from '../../src/save/profileFile'
import { decodeReplay, encodeReplay } from '../../src/save/replayFile'
import { decodeSand, encodeSand } from '../../src/save/sandFile'
import { decodeSave, encodeSave } from '../../src/save/saveFile'
import { jsonOf } from '../cli/tanabata'

const NAMES = readdirSync('tests/fixtures')

const WRITTEN_AGAIN = {
  save: (text: string) => encodeSave(decodeSave(text).game),
  replay: (text: string) => encodeReplay(decodeReplay(text).replay),
  profile: (text: string) => encodeProfile(decodeProfile(text).career),
  sand: (text: string) => encodeSand(decodeSand(text)),
  match: (text: string) => seal('match', decodeMatch(text).record),
}

const FILES = Object.keys(WRITTEN_AGAIN).flatMap((kind) =>
  NAMES.filter((name) => name.endsWith(`${kind}-v1.json`)).map((name) => [name, kind]),
)

test.each(FILES)('%s opens whole: written again, it has all that it had', (name, kind) => {
  const text = readFileSync(`tests/fixtures/${name}`, 'utf8')
  const original = JSON.parse(text)
  // A move's request id served only the connection.
  for (const entry of original.log ?? []) delete entry.id
  expect(JSON.parse(WRITTEN_AGAIN[kind](text))).toMatchObject(original)
})

test('a co-op match of version 1 verifies', async () => {
  // Two players, one round, four gems each, a kind and a quality for each gem.
  expect(await jsonOf(['verify', 'tests/fixtures/coop-match-v1.json', '--json'])).toMatchObject({ draws: 16, waves: 1 })
})

test('the manual lists every fixture', () => {
  const page = readFileSync('docs/file-formats.md', 'utf8')
  expect(NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})
