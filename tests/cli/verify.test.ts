import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { seatCommand } from '../../src/bot/seatBot'
import { ONLINE_MODES, type OnlineMode } from '../../src/content/online'
import { encodeMatch } from '../../src/match/matchFile'
import { isCommitted } from '../../src/match/seats'
import { keyHashOf } from '../../src/server/secrets'
import { aMatch } from '../support/aMatch'
import { fileWith, jsonOf, refusalOf, tanabata } from './tanabata'

/** Two waves, and a surrender in the third round. */
function recordOf(mode: OnlineMode): string {
  const game = aMatch(mode, 2, { speed: 4 })
  for (let wave = 1; wave <= 2; wave++) {
    for (const seat of [0, 1]) while (!isCommitted(game.match, seat)) game.play(seat, seatCommand(game.run(seat)))
    game.fight()
  }
  game.ask(1, { type: 'surrender' })
  return encodeMatch(game.match, game.key, game.log)
}

const FIXTURE = 'tests/fixtures/match-v1.json'
const text = readFileSync(FIXTURE, 'utf8')
const { keyHash } = JSON.parse(text)

async function mismatchAfter(tamper: (record) => unknown, ...flags: string[]): Promise<string> {
  const record = JSON.parse(text)
  tamper(record)
  const { code, out, err } = await tanabata(['verify', fileWith(JSON.stringify(record)), ...flags])
  expect({ code, out }).toEqual({ code: 1, out: '' })
  return err
}

describe('tanabata verify', () => {
  it.each(ONLINE_MODES)('checks every draw of %s', async (mode) => {
    // Two players, two rounds, four gems a round, a kind and a quality each.
    expect(await jsonOf(['verify', fileWith(recordOf(mode)), '--json'])).toMatchObject({ draws: 32, waves: 2 })
  })

  it('opens a file as an editor saves it, with the hash as it is pasted', async () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`
    const pasted = ` ${keyHash.toUpperCase().replace(/.{8}/g, '$& ')}\n`
    const { code, out } = await tanabata(['verify', fileWith(saved), '--hash', pasted])
    expect([code, out]).toEqual([0, expect.stringContaining(`${keyHash}, as shown at the start`)])
  })

  it('finds one stone that was not the key’s', async () => {
    const entry = JSON.parse(text).log.findLastIndex(({ draws }) => draws?.length > 0)
    expect(await mismatchAfter(({ log }) => (log[entry].draws[1] = 0.999))).toContain(`log[${entry}] has a draw`)
  })

  it('finds a changed combat seed, a stone moved, and a move against the rules', async () => {
    const wave = ({ log }) => log.find(({ type }) => type === 'waveStarted')
    expect(await mismatchAfter((record) => (wave(record).combatSeed = keyHash))).toContain('combat seed')
    expect(await mismatchAfter((record) => (wave(record).hash = '0'))).toContain('another field')
    expect(await mismatchAfter(({ log }) => log.unshift(log[0]))).toContain('log[1] is against the rules')
    expect(await mismatchAfter(({ log }) => (log[0].field = 3))).toContain('log[0] is against the rules')
  })

  it('finds a key that was swapped, with its hash or without', async () => {
    const key = 'ab'.repeat(32)
    const swap = (record) => Object.assign(record, { key, keyHash: keyHashOf(key) })
    expect(await mismatchAfter((record) => (record.key = key))).toContain('not the one recorded')
    expect(await mismatchAfter(swap, '--hash', keyHash)).toContain('not the one shown at the start')
    expect(await mismatchAfter(swap)).toMatch(/log\[\d+]/)
  })

  it('names what is wrong with its input', async () => {
    const changed = (changes) => fileWith(JSON.stringify({ ...JSON.parse(text), ...changes }))
    expect(await refusalOf(['verify', fileWith('{}')])).toContain('is not a Tanabata match record')
    expect(await refusalOf(['verify', 'tests/fixtures/sensible-run.json'])).toContain('is a replay')
    expect(await refusalOf(['verify', changed({ key: 'x' })])).toContain('is damaged at key')
    expect(await refusalOf(['verify', changed({ rules: 99 })])).toContain('needs version 99 of the rules')
    expect(await refusalOf(['verify', FIXTURE, '--hash', 'abc'])).toContain('64 hex digits')
    expect(await refusalOf(['replay', FIXTURE])).toContain('is a match record')
  })
})
