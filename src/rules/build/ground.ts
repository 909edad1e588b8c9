import { sameHex, type Hex } from '../../lib/hex'
import type { Refusal } from '../commands'
import { isTile } from '../map/grid'
import { landmarksOf } from '../map/landmarks'
import { isUnderground } from '../map/terrain'
import type { Board } from '../run'

/** Why neither a tower nor a pour can ever go on a hex. */
export function groundRefusal({ map }: Board, at: Hex): Refusal | undefined {
  if (!isTile(map, at)) return { code: 'offMap' }
  if (isUnderground(at)) return { code: 'underground' }
  return landmarksOf(map).some((landmark) => sameHex(landmark, at)) ? { code: 'landmark' } : undefined
}
