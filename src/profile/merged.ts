import { mergedAchievements } from './achievements'
import { mergedAquariums } from './aquarium'
import { withPastRun } from './history'
import { mergedLedgers } from './ledger'
import { mergedPonds } from './pond'
import { MOST_DISCOVERIES, type Career } from './profile'
import { withRecord } from './records'
import { union } from './union'

/** The best of two careers. Merging the same one again changes nothing. */
export const merged = ({ profile, achievements, aquarium }: Career, other: Career): Career => ({
  profile: {
    records: other.profile.records.reduceRight(withRecord, profile.records),
    history: other.profile.history.reduceRight(withPastRun, profile.history),
    met: union(profile.met, other.profile.met),
    crafted: union(profile.crafted, other.profile.crafted),
    ledger: mergedLedgers(profile.ledger, other.profile.ledger),
    pond: mergedPonds(profile.pond, other.profile.pond),
    journal: union(profile.journal, other.profile.journal).slice(0, MOST_DISCOVERIES),
  },
  achievements: mergedAchievements(achievements, other.achievements),
  aquarium: mergedAquariums(aquarium, other.aquarium),
})
