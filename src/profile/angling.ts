import type { Fish, Period } from '../content/fish'
import { LURE_ODDS, RODS, type Rod } from '../content/pond'
import { seededDraws } from '../lib/random'
import { required } from '../lib/required'
import { coinsFor, drawFish } from '../rules/fishing/fish'
import { withProgress } from './achievements'
import { hasRoom, keysOf, nextSlotPrice } from './aquarium'
import { LARGEST_COUNT } from './ledger'
import { coinsOf, luresOf, mergedEntries, type BookEntry, type Landed, type Pond } from './pond'
import { readPond } from './pondMeasures'
import type { Career, Profile } from './profile'

// Each change gives back the very same career when it is not allowed, so one made twice counts once.

/** The fish that is there to be caught. `turn` is its place among the fish of its bait. */
export interface Bite {
  fish: Fish
  lured: boolean
  turn: number
}

export const rodOf = ({ rod }: Pond): Rod => required(RODS[rod], 'rod')
export const nextRod = ({ rod }: Pond): Rod | undefined => RODS[rod + 1]

const turnOf = (pond: Pond, lured: boolean): number => (lured ? pond.luresUsed : pond.fights)

/** The same until that fish is landed or lost, so a reload or a missed strike draws no other. */
export function nextBite(profile: Profile, period: Period, wantsLure: boolean): Bite {
  const { pond } = profile
  const lured = wantsLure && luresOf(profile) > 0
  const turn = turnOf(pond, lured)
  const random = seededDraws(pond.seed)(lured ? 'lure' : 'bait', turn)
  return { fish: drawFish(random, lured ? LURE_ODDS : rodOf(pond).odds, period), lured, turn }
}

const withPond = (career: Career, change: Partial<Pond>): Career => ({
  ...career,
  profile: { ...career.profile, pond: { ...career.profile.pond, ...change } },
})

const awarded = (career: Career, now: number): Career => ({
  ...career,
  achievements: withProgress(career.achievements, readPond(career), { at: now }),
})

export const seeded = (career: Career, seed: string): Career =>
  career.profile.pond.seed ? career : withPond(career, { seed })

function newsOf(entry: BookEntry | undefined, { v, w }: Fish): Landed['news'] {
  if (!entry) return 'species'
  if (!entry.variants.includes(v)) return 'variant'
  return w > entry.best ? 'record' : undefined
}

/** Pays for the fish, writes it in the book and opens its card. */
export function landed(career: Career, { fish, lured, turn }: Bite, now: number): Career {
  const { pond } = career.profile
  if (turn !== turnOf(pond, lured)) return career
  const known = pond.book[fish.id]
  const entry = { caught: Math.min((known?.caught ?? 0) + 1, LARGEST_COUNT), best: fish.w, variants: [fish.v] }
  const coins = coinsFor(fish)
  const paid = withPond(career, {
    [lured ? 'luresUsed' : 'fights']: turn + 1,
    earned: Math.min(pond.earned + coins, LARGEST_COUNT),
    book: { ...pond.book, [fish.id]: mergedEntries(known ?? entry, entry) },
    landed: { fish, coins, news: newsOf(known, fish) },
  })
  return awarded(paid, now)
}

/** A lure is kept until it has landed a fish, and the one that got away comes back to it. */
export const lost = (career: Career, { lured, turn }: Bite): Career =>
  lured || turn !== career.profile.pond.fights ? career : withPond(career, { fights: turn + 1 })

export const cardClosed = (career: Career): Career =>
  career.profile.pond.landed ? withPond(career, { landed: undefined }) : career

/** Puts a fish in the tank, if there is room. */
export function housed(career: Career, fish: Fish, index: number, now: number): Career {
  const { aquarium } = career
  if (!hasRoom(aquarium)) return career
  const all = [...aquarium.fish.slice(0, index), fish, ...aquarium.fish.slice(index)]
  return awarded({ ...career, aquarium: { ...aquarium, fish: all } }, now)
}

/** A free copy of the fish on the card goes to the tank, and the card closes. */
export function kept(career: Career, now: number): Career {
  const { aquarium, profile } = career
  const fish = profile.pond.landed?.fish
  return fish && hasRoom(aquarium) ? housed(cardClosed(career), fish, aquarium.fish.length, now) : career
}

/** For no coins: they were paid at the catch. */
export function released(career: Career, key: string): Career {
  const { aquarium } = career
  const index = keysOf(aquarium.fish).indexOf(key)
  if (index < 0) return career
  return { ...career, aquarium: { ...aquarium, fish: aquarium.fish.filter((_, other) => other !== index) } }
}

function bought(career: Career, price: number | undefined, deliver: (paid: Career) => Career, now: number): Career {
  if (price === undefined || price > coinsOf(career.profile)) return career
  return awarded(deliver(withPond(career, { spent: career.profile.pond.spent + price })), now)
}

export function slotBought(career: Career, now: number): Career {
  const aquarium = { ...career.aquarium, slots: career.aquarium.slots + 1 }
  return bought(career, nextSlotPrice(career.aquarium), (paid) => ({ ...paid, aquarium }), now)
}

export function rodBought(career: Career, now: number): Career {
  const { pond } = career.profile
  return bought(career, nextRod(pond)?.price, (paid) => withPond(paid, { rod: pond.rod + 1 }), now)
}
