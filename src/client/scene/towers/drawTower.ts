import { hexKey } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import type { Tower } from '../../../rules/run'
import type { Figures, Pose } from '../draw/Figures'
import { chance } from '../noise'
import { atHeight } from '../space'
import { momentOf } from './motions'
import { plinth } from './stoneModels'
import { TOWER_LOOKS } from './towerLooks'

/** What all the parts of one tower share. */
export type Stance = Pose & { size: number }

const SIXTH = FULL_TURN / 6

/** Everything solid about a tower, except a turret's head. */
export function drawTower(
  layer: Pick<Figures, 'draw'>,
  { kind, quality, at }: Pick<Tower, 'kind' | 'quality' | 'at'>,
  stance: Stance,
  time: number,
  viewYaw: number,
): void {
  const { base, head, heart, footing } = TOWER_LOOKS[kind]
  // Rocks lie any way round; what is built lines up with its tile, with its front to the camera.
  const yaw = kind === 'WALL' ? chance(hexKey(at)) * FULL_TURN : Math.round(viewYaw / SIXTH) * SIXTH

  if (footing) layer.draw(plinth(quality), { ...stance, yaw, size: footing })
  layer.draw(base, { ...stance, yaw })
  if (!head) return
  const { rise = 0, ...turn } = momentOf(head.motion, time, viewYaw)
  const pivot = atHeight(stance.at, stance.at.y + (heart + rise) * stance.size)
  layer.draw(head.model(quality), { ...stance, at: pivot, yaw, ...turn })
}
