export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const
export type Rarity = (typeof RARITIES)[number]

/** Each fights in its own way; see `FIGHTS`. */
export const FAMILIES = ['carp', 'darter', 'hunter', 'lurker', 'leaper', 'weaver'] as const
export type Family = (typeof FAMILIES)[number]

export const PERIODS = ['day', 'twilight', 'night'] as const
export type Period = (typeof PERIODS)[number]

export interface Species {
  family: Family
  rarity: Rarity
  bites: Period | 'always'
  /** The least and the most, in kilograms. */
  weight: readonly [number, number]
  /** Coins for a kilogram. */
  price: number
  glows?: true
}

const TABLE = {
  crucian: { family: 'carp', rarity: 'common', bites: 'always', weight: [0.2, 1.6], price: 40 },
  goldfish: { family: 'carp', rarity: 'uncommon', bites: 'day', weight: [0.1, 0.9], price: 220 },
  koi: { family: 'carp', rarity: 'rare', bites: 'day', weight: [2, 14], price: 55 },
  dragonKoi: { family: 'carp', rarity: 'legendary', bites: 'twilight', weight: [12, 48], price: 80, glows: true },

  medaka: { family: 'darter', rarity: 'common', bites: 'day', weight: [0.005, 0.03], price: 1600 },
  bitterling: { family: 'darter', rarity: 'common', bites: 'twilight', weight: [0.02, 0.12], price: 500 },
  firefly: { family: 'darter', rarity: 'uncommon', bites: 'night', weight: [0.01, 0.06], price: 3000, glows: true },
  veiltail: { family: 'darter', rarity: 'legendary', bites: 'night', weight: [0.3, 1.5], price: 2400, glows: true },

  perch: { family: 'hunter', rarity: 'common', bites: 'always', weight: [0.2, 1.8], price: 38 },
  pike: { family: 'hunter', rarity: 'uncommon', bites: 'day', weight: [1, 9], price: 23 },
  snakehead: { family: 'hunter', rarity: 'uncommon', bites: 'twilight', weight: [1, 7], price: 28 },
  cometGar: { family: 'hunter', rarity: 'rare', bites: 'night', weight: [4, 22], price: 34, glows: true },

  goby: { family: 'lurker', rarity: 'common', bites: 'always', weight: [0.03, 0.25], price: 220 },
  catfish: { family: 'lurker', rarity: 'uncommon', bites: 'night', weight: [2, 20], price: 11 },
  sturgeon: { family: 'lurker', rarity: 'rare', bites: 'always', weight: [8, 60], price: 13 },
  starRay: { family: 'lurker', rarity: 'legendary', bites: 'night', weight: [20, 90], price: 42, glows: true },

  ayu: { family: 'leaper', rarity: 'common', bites: 'day', weight: [0.05, 0.35], price: 190 },
  cherryTrout: { family: 'leaper', rarity: 'uncommon', bites: 'twilight', weight: [0.4, 3], price: 68 },
  arowana: { family: 'leaper', rarity: 'rare', bites: 'day', weight: [1.5, 7], price: 105 },
  magpieFish: { family: 'leaper', rarity: 'legendary', bites: 'day', weight: [1, 5], price: 720 },

  loach: { family: 'weaver', rarity: 'common', bites: 'night', weight: [0.02, 0.15], price: 420 },
  eel: { family: 'weaver', rarity: 'uncommon', bites: 'night', weight: [0.4, 3.5], price: 60 },
  lanternPuffer: { family: 'weaver', rarity: 'rare', bites: 'night', weight: [0.5, 3], price: 250, glows: true },
  wishRibbon: { family: 'weaver', rarity: 'rare', bites: 'twilight', weight: [3, 16], price: 48, glows: true },
} as const satisfies Record<string, Species>

export type SpeciesId = keyof typeof TABLE
export const SPECIES: Record<SpeciesId, Species> = TABLE
export const SPECIES_IDS = Object.keys(TABLE) as SpeciesId[]

export const VARIANT_IDS = ['normal', 'silver', 'gold', 'rainbow'] as const
export type Variant = (typeof VARIANT_IDS)[number]

/** `share` is of all catches, and `factor` multiplies the price. */
export const VARIANTS: Record<Variant, { share: number; factor: number }> = {
  normal: { share: 0.86, factor: 1 },
  silver: { share: 0.1, factor: 1.5 },
  gold: { share: 0.03, factor: 3 },
  rainbow: { share: 0.01, factor: 6 },
}

/** One fish: its species, its variant and its weight in kilograms. */
export interface Fish {
  id: SpeciesId
  v: Variant
  w: number
}
