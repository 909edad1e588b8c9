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
export type Stance = Pick<Pose, 'at' | 'tint' | 'opacity' | 'flash'> & { size: number }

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

  // The parts share one pose, since copying one for each is among a frame's dearest things.
  const { at: foot, size, tint, opacity, flash } = stance
  const pose = { at: foot, yaw, pitch: 0, roll: 0, size: footing ?? size, tint, opacity, flash }
  if (footing) layer.draw(plinth(quality), pose)
  pose.size = size
  layer.draw(base, pose)
  if (!head) return
  const moment = momentOf(head.motion, time, viewYaw)
  pose.at = atHeight(foot, foot.y + (heart + (moment.rise ?? 0)) * size)
  pose.yaw = moment.yaw ?? yaw
  pose.pitch = moment.pitch ?? 0
  pose.roll = moment.roll ?? 0
  layer.draw(head.model(quality), pose)
}
