import { SPECIES_IDS, VARIANT_IDS, type Fish, type SpeciesId, type Variant } from '../content/fish'
import type { Profile } from './profile'

/** What the collection book knows of a species. */
export interface BookEntry {
  caught: number
  /** Kilograms. */
  best: number
  variants: Variant[]
}

/** A catch that has been paid for, and whose card is still open. */
export interface Landed {
  fish: Fish
  coins: number
  /** What the book gained by it. */
  news?: 'species' | 'variant' | 'record'
}

/** Its counts only rise, so that merging two copies neither refunds a purchase nor pays for a catch twice. */
export interface Pond {
  /** Decides which fish bite. Empty until the first visit. */
  seed: string
  /** Fights without a lure that have ended, either way. */
  fights: number
  luresUsed: number
  /** Coins paid for fish, and coins spent. */
  earned: number
  spent: number
  /** A place in `RODS`. */
  rod: number
  book: Partial<Record<SpeciesId, BookEntry>>
  landed?: Landed
}

export const newPond = (): Pond => ({ seed: '', fights: 0, luresUsed: 0, earned: 0, spent: 0, rod: 0, book: {} })

export const coinsOf = ({ pond, ledger }: Profile): number =>
  Math.max(0, pond.earned + ledger.lifetime.runCoins - pond.spent)

export const luresOf = ({ pond, ledger }: Profile): number => Math.max(0, ledger.lifetime.bosses - pond.luresUsed)

export const mergedEntries = (a: BookEntry, b: BookEntry): BookEntry => ({
  caught: Math.max(a.caught, b.caught),
  best: Math.max(a.best, b.best),
  variants: VARIANT_IDS.filter((variant) => a.variants.includes(variant) || b.variants.includes(variant)),
})

/** The open card is that of the copy which has fished on further, so an older copy cannot offer its fish again. */
export function mergedPonds(a: Pond, b: Pond): Pond {
  const book = { ...a.book }
  for (const id of SPECIES_IDS) {
    const entry = b.book[id]
    if (entry) book[id] = mergedEntries(book[id] ?? entry, entry)
  }
  return {
    seed: a.seed || b.seed,
    fights: Math.max(a.fights, b.fights),
    luresUsed: Math.max(a.luresUsed, b.luresUsed),
    earned: Math.max(a.earned, b.earned),
    spent: Math.max(a.spent, b.spent),
    rod: Math.max(a.rod, b.rod),
    book,
    landed: (b.earned > a.earned ? b : a).landed,
  }
}
