import { sameHex, type Hex } from '../../../lib/hex'
import type { Tower } from '../../../rules/run'
import type { View } from '../camera/optics'
import { placeOf, stepTowards, type Place } from '../space'
import { heightOf } from '../towers/towerLooks'

export interface HintArrow {
  at: Hex
  centre: Place
  size: number
}

/** Its tip touches what stands on the hex: any higher, and it would seem to point at the hex behind. */
export function hintArrow(at: Hex, towers: readonly Tower[], { yaw, pitch }: View, signScale: number): HintArrow {
  const tower = towers.find((candidate) => sameHex(candidate.at, at))
  const tip = placeOf(at, tower ? heightOf(tower) * 0.7 : 0.15)
  const size = 1.3 * signScale
  return { at, size, centre: stepTowards(tip, yaw, (-Math.sin(pitch) * size) / 2, (Math.cos(pitch) * size) / 2) }
}
