import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DISCOVERIES, PHASE_CHANGES, type Discovery } from '../../src/content/reactions'
import { earnedOf } from '../../src/profile/achievements'
import { knownIn, withDiscoveries } from '../../src/profile/journal'
import { merged } from '../../src/profile/merged'
import { MOST_DISCOVERIES, newCareer, type Career } from '../../src/profile/profile'
import { decodeProfile, encodeProfile } from '../../src/save/profileFile'
import { edited } from '../save/edits'

const having = (...found: Discovery[]): Career => withDiscoveries(newCareer(), found, 1)
const earned = (career: Career): string[] => earnedOf(career.achievements).map(({ id }) => id)
const withJournal = (journal: unknown): string => edited(encodeProfile(newCareer()), { 'profile.journal': journal })

function opened(text: string): Career {
  const file = decodeProfile(text)
  if ('problem' in file) throw new Error(JSON.stringify(file.problem))
  return file.career
}

test('a find is written down once, and nothing comes of finding it again', () => {
  const career = withDiscoveries(having('boiling'), ['woodFire', 'boiling'], 2)
  expect(career.profile.journal).toEqual(['boiling', 'woodFire'])
  expect(withDiscoveries(career, ['woodFire'], 3)).toBe(career)
})

test.each<[string, readonly Discovery[]]>([
  ['eureka', ['swallowing']],
  ['alchemist', DISCOVERIES.slice(0, DISCOVERIES.length / 2)],
  ['natureOfThings', DISCOVERIES],
  ['glassblower', ['glassmaking']],
  ['liveWire', ['metalCurrent', 'waterCurrent']],
  ['firekeeper', ['woodFire', 'woodLava', 'woodSpark', 'oilFire', 'oilLava', 'oilSpark', 'kindling']],
  ['allThingsFlow', PHASE_CHANGES.map(({ id }) => id)],
])('%s is earned with its last find, and no sooner', (id, finds) => {
  expect(earned(having(...finds.slice(1)))).not.toContain(id)
  expect(earned(having(...finds))).toContain(id)
})

test('the journal is stored, and a profile from before it has an empty one', () => {
  const career = having('thawing', 'cloning')
  expect(opened(encodeProfile(career))).toEqual(career)
  expect(opened(readFileSync('tests/fixtures/profile-v1.json', 'utf8')).profile.journal).toEqual([])
  expect(decodeProfile(withJournal([7]))).toEqual({ problem: { code: 'damaged', path: 'profile.journal[0]' } })
})

test('an import adds its finds, and a goal that only both reach is earned when the sandbox next reports', () => {
  const both = merged(having('metalCurrent', 'boiling'), having('boiling', 'waterCurrent'))
  expect(both.profile.journal).toEqual(['metalCurrent', 'boiling', 'waterCurrent'])
  expect(earned(withDiscoveries(both, [], 2))).toContain('liveWire')
})

test('unknown or repeated finds count for nothing, and cannot keep a profile from being stored', () => {
  const strange = (prefix: string): Career =>
    opened(withJournal(Array.from({ length: MOST_DISCOVERIES }, (_, index) => prefix + index)))
  const career = merged(merged(having('boiling'), strange('a')), strange('b'))
  expect(knownIn(opened(encodeProfile(career)).profile.journal)).toEqual(['boiling'])
  expect(withDiscoveries(career, ['thawing'], 2).profile.journal).toEqual(['boiling', 'thawing'])
  expect(knownIn(['boiling', 'boiling'])).toEqual(['boiling'])
})
