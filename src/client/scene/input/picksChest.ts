import { Vector3, type Ray } from 'three'
import type { Hex } from '../../../lib/hex'
import { CHEST_GLOW_HEIGHT, chestPlaceOf } from '../keeper/chest'

const GLOW_RADIUS = 1.2

/** Whether a ray meets the chest or its sparkle, which shows through whatever covers it. */
export const picksChest = (ray: Ray, at: Hex, viewYaw: number): boolean =>
  ray.distanceToPoint(new Vector3().copy(chestPlaceOf(at, viewYaw, CHEST_GLOW_HEIGHT))) < GLOW_RADIUS
