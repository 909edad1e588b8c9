import type { Fish } from '../../src/content/fish'
import { landed } from '../../src/profile/angling'
import type { Aquarium } from '../../src/profile/aquarium'
import type { Pond } from '../../src/profile/pond'
import { newCareer, type Career } from '../../src/profile/profile'

/** Worth 4 × 23 × 1.5 = 138 coins. */
export const PIKE: Fish = { id: 'pike', v: 'silver', w: 4 }

export const crucians = (count: number): Fish[] =>
  Array.from({ length: count }, (_, index) => ({ id: 'crucian', v: 'normal', w: (index + 3) / 10 }))

/** A career with only a pond and a tank. `earned` is its coins. */
export function anAngler({
  lures = 0,
  fish = [],
  slots = 6,
  ...pond
}: Partial<Pond & Aquarium & { lures: number }> = {}): Career {
  const { profile, achievements } = newCareer()
  const ledger = { runs: [], lifetime: { ...profile.ledger.lifetime, bosses: lures } }
  return {
    profile: { ...profile, ledger, pond: { ...profile.pond, seed: 'test', ...pond } },
    achievements,
    aquarium: { fish, slots },
  }
}

export const withCatch = (career: Career, fish: Fish): Career =>
  landed(career, { fish, lured: false, turn: career.profile.pond.fights }, 1)
