import assert from 'node:assert/strict'
import { tokenIn } from '../../../src/api/accounts'
import { parseSeedLink, seedPath } from '../../../src/client/features/menu/seedLink'
import { matchPath, readCode, spacedCode } from '../../../src/client/features/online/matchCode'
import { pick, seededDraws } from '../../../src/lib/random'
import { required } from '../../../src/lib/required'
import { newRun } from '../../../src/rules/newRun'
import { newRecording } from '../../../src/rules/recording'
import type { RunSettings } from '../../../src/rules/run'
import { encodeSave } from '../../../src/save/saveFile'
import { ACCEPTED, type Format } from '../Format'
import { mutatedText } from '../mutator'

// What people type and paste.

const SITE = 'http://192.168.0.2:4173/#'

const LINKED: RunSettings[] = [
  { mode: 'campaign', difficulty: 'hard', seed: 'Вега / 7%', world: 'river' },
  { mode: 'practice', difficulty: 'normal', seed: 'altair', world: 'cavern' },
  { mode: 'classic', difficulty: 'normal', seed: 'x'.repeat(200) },
  { mode: 'daily', difficulty: 'normal', seed: 'daily-2025-07-07' },
]

/** Its run is started and saved, and gives the same link. */
export const seedLink = (): Format => ({
  mutant: (random) => mutatedText(`#${seedPath(pick(random, LINKED))}`, random),
  take(hash) {
    const { settings: asked, problems } = parseSeedLink(hash)
    if (problems[0]) return problems[0]
    const settings = {
      ...asked,
      mode: required(asked.mode),
      seed: required(asked.seed),
      difficulty: asked.difficulty ?? 'normal',
    }
    assert.deepEqual(parseSeedLink(seedPath(settings)), { settings, problems })
    const run = newRun(settings, seededDraws(settings.seed))
    encodeSave({ id: 'linked', run, roundStart: run, recording: newRecording(), tick: 0 })
    return ACCEPTED
  },
})

export const invitation = (): Format => ({
  mutant: (random) =>
    mutatedText(pick(random, ['AB3K9X', 'ав3 к9х', `Join me: ${SITE}${matchPath('AB3K9X')}!`]), random),
  take(text) {
    const code = readCode(text)
    if (typeof code !== 'string') return code.problem
    assert.match(code, /^[A-HJKMNP-Z2-9]{6}$/)
    assert.deepEqual([readCode(spacedCode(code)), readCode(SITE + matchPath(code))], [code, code])
    return ACCEPTED
  },
})

export const signInLink = (): Format => ({
  mutant: (random) => mutatedText(pick(random, ['', `${SITE}/sign-in/`]) + '0123456789abcdef'.repeat(2), random),
  take(text) {
    const token = tokenIn(text)
    if (token === undefined) return 'linkUnknown'
    assert.match(token, /^[0-9a-f]{32}$/)
    return ACCEPTED
  },
})
