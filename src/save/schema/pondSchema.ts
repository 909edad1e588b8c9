import * as z from 'zod/mini'
import { SPECIES_IDS, VARIANT_IDS } from '../../content/fish'
import { RODS } from '../../content/pond'
import type { Pond } from '../../profile/pond'
import { each, listOf, tallySchema, wholeNumber } from './values'

/** In kilograms. It is not held to the species' range, which a later version may change. */
const weight = z.number().check(z.gt(0), z.lte(1000))
const variant = z.enum(VARIANT_IDS)

export const fishSchema = z.object({ id: z.enum(SPECIES_IDS), v: variant, w: weight })

const entry = z.object({ caught: tallySchema, best: weight, variants: listOf(variant, VARIANT_IDS.length) })
const landed = z.object({
  fish: fishSchema,
  coins: tallySchema,
  news: z.optional(z.enum(['species', 'variant', 'record'])),
})

export const pondSchema: z.ZodMiniType<Pond> = z.object({
  seed: z.string().check(z.regex(/^[\w-]{0,64}$/)),
  fights: tallySchema,
  luresUsed: tallySchema,
  earned: tallySchema,
  spent: tallySchema,
  rod: wholeNumber(0, RODS.length - 1),
  book: each(SPECIES_IDS, z.optional(entry)),
  // Its coins are paid already, so a card that cannot be shown is simply closed.
  landed: z.catch(z.optional(landed), undefined),
})
