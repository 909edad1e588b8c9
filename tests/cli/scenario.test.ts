import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hex, hexesWithin, neighboursOf } from '../../src/lib/hex'
import { edited } from '../save/edits'
import { fileWith, jsonOf, refusalOf } from './tanabata'

const SAMPLE = 'tests/fixtures/scenario.json'
const sample = readFileSync(SAMPLE, 'utf8')
const miner = { kind: 'MINER', q: 0, r: 0 }
const crowd = (length: number, kind = 'BOSS') => Array.from({ length }, () => ({ kind, q: 1, r: 1 }))

// Silver fires 12 times in 10 seconds, for 55 × 1.5 − 10 and at 0.15 each.
const RESULT = {
  links: [[0, 1]],
  towers: [
    { powered: true, shots: 0, hits: 0, damage: 0, kills: 0 },
    { powered: true, shots: 12, hits: 12, damage: 870, kills: 0 },
  ],
  enemies: [{ alive: true, hp: 99_130, damageTaken: 870, q: 4, r: 0 }],
  ore: [{ reserve: expect.closeTo(48.2) }],
}

test("the result lists everything in the file's order", async () => {
  expect(await jsonOf(['scenario', SAMPLE])).toEqual(RESULT)
})

test('letter case, spaces round an id, a byte order mark, Windows line ends and a z of 0 change nothing', async () => {
  const untidy = sample.replace('"SILVER"', '" silver ", "z": 0').replace('NORMAL', 'Normal').replaceAll('\n', '\r\n')
  expect(await jsonOf(['scenario', fileWith(`\uFEFF${untidy}`)])).toEqual(RESULT)
})

test("a quality and the campaign's kinds count", async () => {
  const file = edited(sample, { 'towers.1.kind': 'bell', 'towers.1.quality': 3, 'enemies.0.kind': 'wisp', seconds: 1 })
  // One ring of 30 × 4 × 1.5, and a Wisp has no magical armour.
  expect(await jsonOf(['scenario', fileWith(file)])).toMatchObject({ enemies: [{ damageTaken: 180 }] })
})

test('a flyer crosses walls, and hangs over ore unhurt', async () => {
  const file = edited(sample, {
    towers: neighboursOf(hex(0, 0)).map((at) => ({ kind: 'WALL', ...at })),
    enemies: [{ kind: 'BAT', q: 4, r: 0, hp: 1, to: { q: 0, r: 0 } }],
  })
  expect(await jsonOf(['scenario', fileWith(file)])).toMatchObject({ enemies: [{ hp: 1, q: 0, r: 0, z: 1 }] })
})

test('deep nesting is refused before it is parsed', async () => {
  expect(await refusalOf(['scenario', fileWith('{"a":'.repeat(5000))])).toContain('nested too deep')
})

test('the three lists are optional', async () => {
  const result = await jsonOf(['scenario', fileWith('{ "seconds": 3600 }')])
  expect(result).toEqual({ links: [], towers: [], enemies: [], ore: [] })
})

test.each<[string, Record<string, unknown>]>([
  ['seconds is missing', { seconds: undefined }],
  ['seconds must be a number, not "10"', { seconds: '10' }],
  ['seconds must be 0 at least', { seconds: -1 }],
  ['seconds must be 3600 at most', { seconds: 3601 }],
  ['the scenario has an unknown field, "tower"', { tower: [] }],
  ['towers must be a list', { towers: {} }],
  ['towers[1] must be an object', { 'towers.1': null }],
  ['towers[1].kind must be one of TA, TE, ', { 'towers.1.kind': 'GOLD' }],
  ['towers[1].kind is missing', { 'towers.1.kind': undefined }],
  ['towers[1].quality must be 5 at most', { 'towers.1.quality': 6 }],
  ['towers[1].quality must be 1 at least', { 'towers.1.quality': 0 }],
  ['towers[1].quality must be a whole number', { 'towers.1.quality': 1.5 }],
  ['towers[1].q must be a whole number', { 'towers.1.q': 0.5 }],
  ['towers[1] is off the field', { 'towers.1.q': 16 }],
  ['towers[1] is on the hex of towers[0]', { 'towers.1.q': 0 }],
  ['towers[1].z must be 0', { 'towers.1.z': 1 }],
  ['ore[1] is on the hex of ore[0]', { 'ore.1': { q: 0, r: 0, reserve: 1 } }],
  ['ore[0].reserve must be 0 at least', { 'ore.0.reserve': -1 }],
  ['enemies[0].hp must be above 0', { 'enemies.0.hp': 0 }],
  ['enemies[0] has an unknown field, "health"', { 'enemies.0.health': 5 }],
  ['enemies[0].to is off the field', { 'enemies.0.to': { q: 8, r: 8 } }],
  ['enemies[0].to cannot be reached', { 'enemies.0.to': { q: 1, r: 0 } }],
  ['enemies[0].to cannot be reached', { towers: neighboursOf(hex(4, 0)).map((at) => ({ kind: 'WALL', ...at })) }],
  // 24 ticks a second, doubled, for an hour are 172,800.
  [
    'could fire more than 120000 shots',
    {
      seconds: 3600,
      'ore.0.reserve': 1e6,
      'towers.1.kind': 'LIGHTHOUSE',
      'towers.2': { kind: 'DE', q: 0, r: 1 },
      enemies: crowd(500),
    },
  ],
  ['the battle is too large', { seconds: 3600, towers: [], enemies: crowd(500, 'SAMURAI') }],
  [
    'the battle is too large',
    {
      seconds: 3600,
      ore: neighboursOf(hex(0, 0)).map((at) => ({ ...at, reserve: 9 })),
      towers: neighboursOf(hex(0, 0)).map((at) => ({ kind: 'MINER', ...at })),
      enemies: crowd(500, 'RAT'),
    },
  ],
  ['enemies must have 500 items at most', { enemies: crowd(501) }],
  [
    'the battle is too large',
    { seconds: 3600, enemies: crowd(500), towers: neighboursOf(hex(0, 0)).map((at) => ({ kind: 'TO', ...at })) },
  ],
  [
    'could fire more than 2000000 shots',
    {
      'ore.0.reserve': 1e9,
      enemies: crowd(1),
      towers: [
        miner,
        ...hexesWithin(hex(3, 0), 2).map((at) => ({ kind: at.q === 3 && at.r === 0 ? 'TO' : 'DE', ...at })),
      ],
    },
  ],
])('a file is refused when %s', async (cause, changes) => {
  expect(await refusalOf(['scenario', fileWith(edited(sample, changes))])).toContain(cause)
})
