import { RARITIES, SPECIES, SPECIES_IDS, VARIANT_IDS, VARIANTS } from '../../content/fish'
import type { Fish, Period, Rarity, SpeciesId } from '../../content/fish'
import { clamp, lerp } from '../../lib/maths'
import { pick, pickWeighted, type Random } from '../../lib/random'

const GRAMS = 1000

export const bitesIn = (id: SpeciesId, period: Period): boolean => ['always', period].includes(SPECIES[id].bites)

export function drawFish(random: Random, odds: Record<Rarity, number>, period: Period): Fish {
  const { rarity } = pickWeighted(
    random,
    RARITIES.map((each) => ({ rarity: each, weight: odds[each] })),
  )
  const id = pick(
    random,
    SPECIES_IDS.filter((each) => SPECIES[each].rarity === rarity && bitesIn(each, period)),
  )
  const { v } = pickWeighted(
    random,
    VARIANT_IDS.map((each) => ({ v: each, weight: VARIANTS[each].share })),
  )
  // Squared, so that a heavy one is a find.
  const size = random()
  return { id, v, w: Math.round(lerp(...SPECIES[id].weight, size * size) * GRAMS) / GRAMS }
}

export const coinsFor = ({ id, v, w }: Fish): number =>
  Math.max(1, Math.round(w * SPECIES[id].price * VARIANTS[v].factor))

/** From 0 for the lightest of its species to 1 for the heaviest. */
export function sizeOf({ id, w }: Fish): number {
  const [least, most] = SPECIES[id].weight
  return clamp((w - least) / (most - least), 0, 1)
}
