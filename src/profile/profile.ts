import type { EnemyKind } from '../content/enemies'
import type { CraftedKind } from '../content/towers'
import type { Achievements } from './achievements'
import { newAquarium, type Aquarium } from './aquarium'
import type { PastRun } from './history'
import { NO_TALLY, type Ledger } from './ledger'
import { newPond, type Pond } from './pond'
import type { Result } from './records'

/** Far more than there are to find. */
export const MOST_DISCOVERIES = 200

export interface Profile {
  /** The best result of each contest, newest first. */
  records: Result[]
  /** Newest first. */
  history: PastRun[]
  met: EnemyKind[]
  crafted: CraftedKind[]
  ledger: Ledger
  pond: Pond
  /** The sandbox's discoveries, oldest first. Plain ids, so that the menu can do without their tables. */
  journal: string[]
}

/** All that outlives a run. The store keeps each part in a slice of its own. */
export interface Career {
  profile: Profile
  achievements: Achievements
  aquarium: Aquarium
}

export const newCareer = (): Career => ({
  profile: {
    records: [],
    history: [],
    met: [],
    crafted: [],
    ledger: { lifetime: NO_TALLY, runs: [] },
    pond: newPond(),
    journal: [],
  },
  achievements: {},
  aquarium: newAquarium(),
})
