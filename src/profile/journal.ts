import type { Achievement, SandMeasure } from '../content/achievements'
import { DISCOVERIES, PHASE_CHANGES, REACTIONS, type Discovery, type Reaction } from '../content/reactions'
import { withProgress } from './achievements'
import type { Career } from './profile'
import { union } from './union'

const lighting = REACTIONS.filter(({ subjectBecomes }: Reaction) => subjectBecomes === 'alight')
const charging = REACTIONS.filter(({ subjectBecomes }: Reaction) => subjectBecomes === 'charged')
const idsOf = (rows: readonly { id: Discovery }[]): Discovery[] => rows.map(({ id }) => id)

/** Each measure counts how many of these the journal holds. */
const COUNTED: Record<SandMeasure, readonly Discovery[]> = {
  discoveries: DISCOVERIES,
  glass: ['glassmaking'],
  phaseChanges: idsOf(PHASE_CHANGES),
  conductors: idsOf(charging),
  fires: [...idsOf(lighting), 'kindling'],
}

/** The journal's pages that this release knows, in the order of finding. */
export const knownIn = (journal: readonly string[]): Discovery[] =>
  [...new Set(journal)].filter((id): id is Discovery => DISCOVERIES.some((known) => known === id))

/** The career with some finds written down. If none is new, the very same career, so nothing need be stored. */
export function withDiscoveries(career: Career, found: readonly Discovery[], now: number): Career {
  const known = knownIn(career.profile.journal)
  const journal = union(known, found)
  const read = (achievement: Achievement): number =>
    achievement.group === 'sand' ? COUNTED[achievement.measure].filter((id) => journal.includes(id)).length : 0
  // Read even without a new find: two merged journals may reach a goal that neither did.
  const achievements = withProgress(career.achievements, read, { at: now })
  return journal === known && achievements === career.achievements
    ? career
    : { ...career, profile: { ...career.profile, journal }, achievements }
}
