import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hex } from '../../src/lib/hex'
import { HISTORY } from '../../src/profile/history'
import { newCareer, type Career } from '../../src/profile/profile'
import type { Command } from '../../src/rules/commands'
import { decodeProfile, encodeProfile } from '../../src/save/profileFile'
import { decodeReplay } from '../../src/save/replayFile'
import { aResult, recording } from '../profile/careers'

const fixture = readFileSync('tests/fixtures/profile-v1.json', 'utf8')

function opened(text: string): Career {
  const decoded = decodeProfile(text)
  if ('problem' in decoded) throw new Error(JSON.stringify(decoded.problem))
  return decoded.career
}

test('a profile of version 1 opens, and comes back the same from a file', () => {
  const career = opened(fixture)
  expect(career).toMatchObject({
    profile: { records: [{ id: 'first', waves: 2 }], history: [{ id: 'first' }], met: ['NORMAL_WEAK', 'WISP'] },
    achievements: { firstLight: { progress: 1, earned: { run: 'first' } } },
  })
  expect(opened(encodeProfile(career))).toEqual(career)
})

test.each([
  ['"WISP"', '"GHOUL"', 'profile.met[1]'],
  [/"at":\d+/, '"at":1e18', 'profile.records[0].at'],
  [/"wins":\d+/, '"wins":-1', 'profile.ledger.lifetime.wins'],
  ['"wave":2', '"wave":3', 'profile.history[0].recording.waves[1].wave'],
  ['"run":"first"', '"run":"../"', expect.stringMatching(/^achievements\.\w+\.earned\.run$/)],
])('with %s changed to %s it is damaged, and says where', (from, to, path) => {
  expect(decodeProfile(fixture.replace(from, to))).toEqual({ problem: { code: 'damaged', path } })
})

test('an achievement that the game no longer has is dropped, and a counter that it has gained starts at 0', () => {
  const career = opened(fixture.replace('"firstLight"', '"retired"').replace(/"kills":\d+,"elite/, '"elite'))
  expect(career.achievements).not.toHaveProperty('retired')
  expect(career.profile.ledger.lifetime.kills).toBe(0)
})

test('a profile and a replay are told apart', () => {
  expect(decodeReplay(fixture)).toEqual({ problem: { code: 'wrongKind', found: 'profile' } })
  expect(decodeProfile('{"format":"tanabata-replay"}')).toEqual({ problem: { code: 'wrongKind', found: 'replay' } })
})

test('a history full of the longest command still fits in a file', () => {
  const far = hex(-64, -64, -1)
  const commands = new Array<Command>(HISTORY.steps).fill({ type: 'craft', at: far, others: [far, far] })
  const career = newCareer()
  career.profile.history = [{ ...aResult(), recording: { ...recording, commands } }]
  expect(opened(encodeProfile(career)).profile.history[0]?.recording.commands).toHaveLength(HISTORY.steps)
})
