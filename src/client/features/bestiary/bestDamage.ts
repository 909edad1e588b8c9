import type { Armour } from '../../../content/enemies'

/** Armour up to this leaves most of even a light hit. */
const SLIGHT_ARMOUR = 10

export function bestDamage({ physical, magical }: Armour): 'physical' | 'magical' | 'pure' | 'any' {
  if (physical < 0) return 'physical'
  if (magical < 0) return 'magical'
  return Math.max(physical, magical) > SLIGHT_ARMOUR ? 'pure' : 'any'
}
