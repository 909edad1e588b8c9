import { LEVELS } from '../../../content/worlds'
import { hex, hexKey, sameHex, type Hex } from '../../../lib/hex'
import type { Battle } from '../../../rules/battle/battle'
import { isUnderground } from '../../../rules/map/terrain'
import { hides, type Bulk } from '../camera/hides'
import { placeOf, type Place } from '../space'
import type { Cover } from './covers'

/** What the player must be able to see. */
export interface Sight {
  /** The towers, the keeper's way, and whatever is pointed at or sought. */
  shown: readonly Hex[]
  /** The keeper at rest underground. Only the ground opens for it: it may stay in a cellar for the rest of the run. */
  resting?: Hex
  /** These fit under an arch. */
  walls?: readonly Hex[]
  /** The walls that are drawn as the rock of a ridge. */
  buried?: readonly Hex[]
  battle?: Pick<Battle, 'enemies'>
  /** The level switch. */
  level?: number
}

/** How opaque something should be just now. */
export type Opacity = (sight: Sight, eye: Place) => number

export const HALF = 0.5
const GHOST = 0.18
/** Still plainly a deck, but under a half, so that it dims no figure. */
const THINNED = 0.45
/** Cover opens this many steps before an enemy and closes as many after, or it would blink as a wave files by. */
const LEAD = 2

/** What is shown seldom changes, and a late maze has hundreds of hexes to go through for each cover in each frame. */
const lastAnswers = new WeakMap<object, { shown: Sight['shown']; eye?: Place; answer: boolean }>()

function isAnyShown(asker: object, shown: Sight['shown'], counts: (at: Hex) => boolean, eye?: Place): boolean {
  const last = lastAnswers.get(asker)
  if (last?.shown === shown && last.eye?.x === eye?.x && last.eye?.y === eye?.y && last.eye?.z === eye?.z)
    return last.answer
  const answer = shown.some(counts)
  lastAnswers.set(asker, { shown, eye: eye && { ...eye }, answer })
  return answer
}

function isAnyAt({ shown, battle }: Sight, keys: ReadonlySet<number>): boolean {
  if (isAnyShown(keys, shown, (at) => keys.has(hexKey(at)))) return true
  for (const { path, progress } of battle?.enemies ?? [])
    for (let step = -LEAD; step <= LEAD; step++) {
      const at = path[Math.round(progress) + step]
      if (at && keys.has(hexKey(at))) return true
    }
  return false
}

const keysBelow = ({ tiles }: Cover, ...depths: number[]): Set<number> =>
  new Set(tiles.flatMap(({ q, r, z }) => depths.map((depth) => hexKey(hex(q, r, z - depth)))))

const restsUnder = ({ resting }: Sight, roofed: ReadonlySet<number>): boolean =>
  resting !== undefined && roofed.has(hexKey(resting))

/** Solid on the chosen level, a ghost above it, and otherwise half transparent while something is beneath. */
export function coverOpacity(cover: Cover): Opacity {
  const [beneath, roofed] = [keysBelow(cover, 1, 2), keysBelow(cover, 1)]
  return (sight) => {
    if (sight.level === cover.level) return 1
    if (sight.level !== undefined && sight.level < cover.level) return GHOST
    if (sight.level === LEVELS.high) return 1
    return isAnyAt(sight, beneath) || restsUnder(sight, roofed) ? HALF : 1
  }
}

/** One opacity while a deck is solid, and another while it is seen through. */
export function cutawayOpacity(cover: Cover, open: number): Opacity {
  const deck = coverOpacity(cover)
  return (sight, eye) => (deck(sight, eye) < 1 ? open : 1)
}

/** Rock makes way for a chosen level, for whatever is on the tiles that it fills, and for a view through its roof. */
export function rockStands(tiles: readonly Hex[], roof: Cover): (sight: Sight) => boolean {
  const filled = new Set(tiles.map(hexKey))
  const beneath = keysBelow(roof, 1)
  return (sight) =>
    sight.level === undefined &&
    !isAnyAt({ shown: sight.shown }, filled) &&
    !isAnyAt(sight, beneath) &&
    !restsUnder(sight, beneath)
}

export const isBuried = ({ buried }: Sight, tile: Hex): boolean => buried?.some((at) => sameHex(at, tile)) ?? false

/** An arch lets enemies through and spans a wall, but makes way for anything else on its tiles. */
export function archStands(tiles: readonly Hex[]): (sight: Sight) => boolean {
  return ({ shown, walls = [] }) =>
    tiles.every((tile) => !shown.some((at) => sameHex(at, tile)) || walls.some((at) => sameHex(at, tile)))
}

/** A deck in the open also makes way for what it would hide in the cellar beyond it. */
export function deckOpacity(cover: Cover): Opacity {
  const own = coverOpacity(cover)
  const bulks = cover.tiles.map((at): Bulk => ({ at: placeOf(at), radius: 1.3 }))
  return (sight, eye) => {
    const isHidden = (at: Hex): boolean => isUnderground(at) && bulks.some((bulk) => hides(bulk, placeOf(at, 0.6), eye))
    return sight.level !== cover.level && isAnyShown(bulks, sight.shown, isHidden, eye)
      ? Math.min(THINNED, own(sight, eye))
      : own(sight, eye)
  }
}

/** A roof or a tree's crown over a deck. It makes way for a chosen level, and for whatever it would hide. */
export function canopyOpacity(bulk: Bulk, roofed?: Cover): Opacity {
  const within = roofed ? keysBelow(roofed, 0, 1, 2) : new Set<number>()
  return (sight, eye) => {
    if (sight.level !== undefined || isAnyAt(sight, within)) return roofed ? 0 : GHOST
    const isHidden = (at: Hex): boolean => hides(bulk, placeOf(at, 0.4), eye)
    const hidesWalker = sight.battle?.enemies.some(({ at, traits }) => isHidden(at) && !traits.flying)
    return hidesWalker || isAnyShown(within, sight.shown, isHidden, eye) ? HALF / 2 : 1
  }
}
