import type { EnemySpec } from '../../content/enemies'
import { POUR_HARMS } from '../../content/pours'
import { HEX_SPACING, sameHex, type Hex } from '../../lib/hex'
import { sum } from '../../lib/maths'
import type { Puddle } from './puddles'

/** What puddles would do to one enemy that walks its whole route at its own speed. */
export interface Toll {
  /** Times that it would step into one. */
  crossings: number
  /** The share of its full health that it would lose. */
  health: number
  /** Seconds by which it would be held up. */
  delay: number
}

export function tollOf(puddles: readonly Puddle[], route: readonly Hex[], { speed, traits }: EnemySpec): Toll {
  const toll = { crossings: 0, health: 0, delay: 0 }
  if (traits.includes('flying')) return toll
  for (const { at, slow, harms } of puddles) {
    const crossings = route.filter((step) => sameHex(step, at)).length
    const seconds = (crossings * HEX_SPACING) / (speed * slow)
    toll.crossings += crossings
    toll.health += seconds * sum(harms.map((harm) => POUR_HARMS[harm]))
    toll.delay += seconds * (1 - slow)
  }
  return toll
}
