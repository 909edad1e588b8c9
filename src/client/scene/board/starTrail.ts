import type { Hex } from '../../../lib/hex'
import { clamp } from '../../../lib/maths'
import { pointAlong } from '../../../rules/battle/walk'
import { chance } from '../noise'
import { placeAt, placeBetween, stepTowards, yawTowards, type Place } from '../space'

interface Star {
  at: Place
  /** Hexes from the start of the way. */
  along: number
  size: number
  spin: number
}

const STARS_PER_HEX = 2
/** A corner is rounded from this many hexes before it to as many after. */
const ROUNDING = 1.2

/** Stars strewn along a way through the air, which meanders a little and rounds its corners. */
export function starsAlong(hexes: readonly Hex[], height: number): Star[] {
  const last = hexes.length - 1
  const aloft = (along: number): Place => placeAt(pointAlong(hexes, clamp(along, 0, last)), height)
  return Array.from({ length: last * STARS_PER_HEX }, (_, star) => {
    const along = (star + chance(star, 1) * 0.6) / STARS_PER_HEX
    const [behind, ahead] = [aloft(along - ROUNDING), aloft(along + ROUNDING)]
    const middle = placeBetween(aloft(along), placeBetween(behind, ahead, 0.5), 0.6)
    const aside = Math.sin(along * 0.9) * 0.3 + (chance(star, 2) - 0.5) * 0.4
    return {
      at: stepTowards(middle, yawTowards(behind, ahead) + Math.PI / 2, aside),
      along,
      size: star % 3 ? 0.35 + chance(star, 3) * 0.2 : 0.8,
      spin: chance(star, 4) - 0.5,
    }
  })
}
