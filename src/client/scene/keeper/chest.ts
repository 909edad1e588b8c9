import type { Hex } from '../../../lib/hex'
import { placeOf, stepTowards, type Place } from '../space'

/** The chest stands to the left of its hex's centre, as the camera sees it, and the keeper as far to the right. */
export const CHEST_ASIDE = 0.45
/** Of the middle of its glow, above the floor. */
export const CHEST_GLOW_HEIGHT = 0.6

export const chestPlaceOf = (at: Hex, viewYaw: number, height = 0): Place =>
  stepTowards(placeOf(at, height), viewYaw - Math.PI / 2, CHEST_ASIDE)
