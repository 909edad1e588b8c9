import { pick } from '../../../src/lib/random'
import { audit } from '../../../src/match/audit'
import { decodeMatch, type MatchRecord } from '../../../src/match/matchFile'
import { seal } from '../../../src/save/envelope'
import { signWith } from '../../../src/server/secrets'
import { ACCEPTED, fixtures, type Format } from '../Format'
import { mutated } from '../mutator'

const MOST_CUTS = 5

const audited = (record: MatchRecord): ReturnType<typeof audit> => audit(record, signWith(record.key))

/** An audit stops at the first wrong entry. Without those, it goes on to fight the waves on a field that has changed. */
function resealed(record: MatchRecord, cuts = MOST_CUTS): MatchRecord {
  const found = audited(record)
  if (found.verdict !== 'differs' || cuts === 0) return record
  return resealed({ ...record, log: record.log.toSpliced(found.entry, 1) }, cuts - 1)
}

/** Audited, as by `tanabata verify`. */
export function matchRecord(): Format {
  const samples = fixtures('match-v1', 'coop-match-v1')
  return {
    mutant(random) {
      const text = mutated(pick(random, samples), random)
      const decoded = decodeMatch(text)
      return 'record' in decoded && random() < 0.5 ? seal('match', resealed(decoded.record)) : text
    },
    take(text) {
      const decoded = decodeMatch(text)
      if ('problem' in decoded) return decoded.problem.code
      const found = audited(decoded.record)
      return found.verdict === 'fair' ? ACCEPTED : found.verdict === 'differs' ? found.fault : found.verdict
    },
  }
}
