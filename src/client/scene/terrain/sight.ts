import { LEVELS } from '../../../content/worlds'
import { hex, hexKey, type Hex } from '../../../lib/hex'
import type { Battle } from '../../../rules/battle/battle'
import { hides, type Bulk } from '../camera/hides'
import { placeOf, type Place } from '../space'
import type { Cover } from './covers'

/** What the player must be able to see. */
export interface Sight {
  /** The towers, the keeper, and whatever is pointed at or sought. */
  shown: readonly Hex[]
  battle?: Pick<Battle, 'enemies'>
  /** The level switch. */
  level?: number
}

/** How opaque something should be just now. */
export type Opacity = (sight: Sight, eye: Place) => number

export const HALF = 0.5
const GHOST = 0.18
/** Cover opens this many steps before an enemy and closes as many after, or it would blink as a wave files by. */
const LEAD = 2

function isAnyAt({ shown, battle }: Sight, keys: ReadonlySet<number>): boolean {
  for (const at of shown) if (keys.has(hexKey(at))) return true
  for (const { path, progress } of battle?.enemies ?? [])
    for (let step = -LEAD; step <= LEAD; step++) {
      const at = path[Math.round(progress) + step]
      if (at && keys.has(hexKey(at))) return true
    }
  return false
}

const keysBelow = ({ tiles }: Cover, ...depths: number[]): Set<number> =>
  new Set(tiles.flatMap(({ q, r, z }) => depths.map((depth) => hexKey(hex(q, r, z - depth)))))

/** Solid on the chosen level, a ghost above it, and otherwise half transparent while something is beneath. */
export function coverOpacity(cover: Cover): Opacity {
  const [beneath, deep] = [keysBelow(cover, 1), keysBelow(cover, 2)]
  return (sight) => {
    if (sight.level === cover.level) return 1
    if (sight.level !== undefined && sight.level < cover.level) return GHOST
    if (sight.level === LEVELS.high) return 1
    // The floor between is half transparent already.
    if (isAnyAt(sight, deep)) return HALF / 2
    return isAnyAt(sight, beneath) ? HALF : 1
  }
}

/** A roof or a tree's crown over a deck. It makes way for a chosen level, and for whatever it would hide. */
export function canopyOpacity(bulk: Bulk, roofed?: Cover): Opacity {
  const within = roofed ? keysBelow(roofed, 0, 1, 2) : new Set<number>()
  return (sight, eye) => {
    if (sight.level !== undefined || isAnyAt(sight, within)) return roofed ? 0 : GHOST
    const isHidden = (at: Hex): boolean => hides(bulk, placeOf(at, 0.4), eye)
    return sight.shown.some(isHidden) || sight.battle?.enemies.some(({ at }) => isHidden(at)) ? HALF / 2 : 1
  }
}
