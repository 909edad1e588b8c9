import { pointDistance } from '../../../lib/hex'
import { clamp, lerp } from '../../../lib/maths'
import type { Projectile } from '../../../rules/battle/battle'
import { TICK_SECONDS } from '../../../rules/battle/time'
import type { BattleFeed } from '../contract'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { piece } from '../draw/sculpt'
import { ball } from '../draw/shapes'
import { useDraw } from '../draw/useDraw'
import { chestHeightOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { groundDistance, placeAt, placeBetween, placeBetweenTicks, yawTowards } from '../space'
import { heartOf } from '../towers/towerLooks'
import { shotColour } from './shotColour'

const GROWING_SECONDS = 0.15
const TRAIL_LENGTH = 1.7

const orb: Model = () => piece(ball(0.17), PALETTE.white, { glow: 1 })
const ellipsoid: Model = () => piece(ball(0.17), PALETTE.white, { sparkle: 1, size: [1, 1, 2.3] })

/** A shard starts from the enemy that was struck, and a shot from its tower's gem. */
const startHeightOf = ({ isShard, by, target }: Projectile): number =>
  isShard ? chestHeightOf(target) : heartOf(by.tower)

function flownShareOf(shot: Projectile): number {
  const flown = pointDistance(shot.from, shot)
  return flown / (flown + pointDistance(shot, shot.aim) || 1)
}

export function Projectiles({ feed }: { feed: BattleFeed }): null {
  useDraw((paint) => {
    const { battle, between } = feed
    for (const shot of battle.projectiles) {
      const start = placeAt(shot.from, startHeightOf(shot))
      const at = placeBetweenTicks(shot, between, lerp(start.y, chestHeightOf(shot.target), flownShareOf(shot)))
      const age = (battle.tick - 1 + between - shot.firedAt) * TICK_SECONDS
      const size = clamp(age / GROWING_SECONDS, 0.1, 1) * (shot.isShard ? 0.5 : 1)
      const colour = shotColour(shot.attack)
      const tail = placeBetween(at, start, Math.min((TRAIL_LENGTH * size) / groundDistance(at, start), 1))

      const model = shot.attack.effect?.type === 'jade' ? ellipsoid : orb
      paint.figures.draw(model, { at, size, yaw: yawTowards(start, at), tint: rgb(colour), flash: 0.2 })
      paint.beams.draw(tail, at, { width: 0.6 * size, colour, heat: 0.3, tapered: true })
      paint.glow(at, 1.5 * size, colour, 0.75)
    }
  })

  return null
}
