import { FIRST_QUALITY } from '../../../content/qualities'
import { hexKey } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import type { Tower } from '../../../rules/run'
import type { Pose } from '../draw/Figures'
import type { Painter } from '../draw/Painter'
import { rgb } from '../draw/rgb'
import { chance } from '../noise'
import { qualityColour } from '../palette'
import { atHeight } from '../space'
import { momentOf } from './motions'
import { dais, qualityRing } from './stoneModels'
import { TOWER_LOOKS } from './towerLooks'

/** What all the parts of one tower share. */
export type Stance = Pose & { size: number }

/** Everything solid about a tower, except a turret's head. */
export function drawTower(
  { figures }: Painter,
  { kind, quality, at }: Pick<Tower, 'kind' | 'quality' | 'at'>,
  stance: Stance,
  time: number,
  viewYaw: number,
): void {
  const { base, head = [], heart } = TOWER_LOOKS[kind]
  const lifted = (height: number): Pose['at'] => atHeight(stance.at, stance.at.y + height * stance.size)
  // Rocks lie any way round; what is built lines up with its tile.
  const yaw = kind === 'WALL' ? chance(hexKey(at)) * FULL_TURN : 0

  for (const model of base) figures.draw(model, { ...stance, yaw })
  for (const [model, motion] of head) {
    const { rise = 0, yaw, roll } = momentOf(motion, time, viewYaw)
    figures.draw(model, { ...stance, at: lifted(heart + rise), yaw, roll })
  }
  // Rings do not grow with the tower, or they would cross its neighbours'.
  const ring = { ...stance, size: base.includes(dais) ? 1.3 : 1.12, tint: rgb(qualityColour(quality)) }
  for (let index = 0; index < quality - FIRST_QUALITY; index++) {
    figures.draw(qualityRing, { ...ring, at: lifted(0.26 + index * 0.17) })
  }
}
