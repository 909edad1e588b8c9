import assert from 'node:assert/strict'
import { pick } from '../../../src/lib/random'
import { kept, landed, lost, nextBite, rodBought, slotBought } from '../../../src/profile/angling'
import { merged } from '../../../src/profile/merged'
import type { Career } from '../../../src/profile/profile'
import { decodeProfile, encodeProfile } from '../../../src/save/profileFile'
import { encodeReplay } from '../../../src/save/replayFile'
import { ACCEPTED, assertAlike, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

function careerIn(text: string): Career {
  const decoded = decodeProfile(text)
  assert('career' in decoded && !decoded.repairs)
  return decoded.career
}

function afterFishing(start: Career): Career {
  const missed = lost(start, nextBite(start.profile, 'day', false))
  const caught = landed(missed, nextBite(missed.profile, 'night', true), 1)
  return kept(rodBought(slotBought(caught, 1), 1), 1)
}

/** Merged into another, as an import is, fished with, and stored. */
export function profile(): Format {
  const samples = fixtures('profile-v1', 'angler-profile-v1')
  const careers = samples.map(careerIn)
  return {
    mutant: (random) => mutated(pick(random, samples), random),
    take(text, random) {
      const decoded = decodeProfile(text)
      if ('problem' in decoded) return decoded.problem.code
      const { career } = decoded
      assertAlike(careerIn(encodeProfile(career)), career)
      career.profile.history.forEach(encodeReplay)
      careerIn(encodeProfile(afterFishing(merged(pick(random, careers), career))))
      return ACCEPTED
    },
  }
}
