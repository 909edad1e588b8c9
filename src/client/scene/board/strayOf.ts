import type { Enemy } from '../../../rules/battle/battle'
import { isInSight } from '../camera/moves'
import { pixelOf, type Lens, type View } from '../camera/optics'
import { placeAt, type Place } from '../space'

/** Where the leading enemy is, as long as none is in sight. */
export function strayOf(enemies: readonly Enemy[], view: View, lens: Lens): Place | undefined {
  let leader: Enemy | undefined
  for (const enemy of enemies) {
    if (isInSight(lens, pixelOf(view, lens, placeAt(enemy)))) return undefined
    if (!leader || enemy.progress > leader.progress) leader = enemy
  }
  return leader && placeAt(leader)
}
