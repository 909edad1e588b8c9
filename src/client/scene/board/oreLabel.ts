import { isSpent } from '../../../rules/energy/ore'
import type { OreHex } from '../../../rules/run'

const LOW_PERCENT = 25

/** A hex with anything left never reads 0%. */
export const percentOf = (hex: OreHex): number =>
  isSpent(hex) ? 0 : Math.max(Math.round((100 * hex.reserve) / hex.capacity), 1)

/** The number on a hex of ore, if one is wanted: while the player looks at it, or when its miner is running out. */
export function oreLabel(hex: OreHex, mined: boolean, noticed: boolean): string | undefined {
  const percent = percentOf(hex)
  if (!noticed && !(mined && percent <= LOW_PERCENT)) return undefined
  // An untouched hex tells how much it holds, which is what a player choosing one needs.
  return percent === 100 && !mined ? String(Math.round(hex.reserve)) : `${percent}%`
}
