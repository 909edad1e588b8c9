import { centreOf, HEX_SPACING, type Hex } from '../../../lib/hex'
import type { Enemy } from '../../../rules/battle/battle'
import { heightOf } from '../enemies/stature'

/** In hexes: a spirit has its full height within `near`, and none beyond `far`. */
const REACH = { near: 1, far: 2.4 }

/** The height that the spirits walking over a hex need above it. It swells as one comes, and sinks as it leaves. */
export function headroomOver(hex: Hex, enemies: readonly Enemy[]): number {
  const { x, y } = centreOf(hex)
  let most = 0
  for (const enemy of enemies) {
    const away = Math.sqrt((enemy.x - x) ** 2 + (enemy.y - y) ** 2) / HEX_SPACING
    if (away >= REACH.far || enemy.traits.flying || enemy.at.z !== hex.z) continue
    most = Math.max(most, heightOf(enemy) * Math.min((REACH.far - away) / (REACH.far - REACH.near), 1))
  }
  return most
}
