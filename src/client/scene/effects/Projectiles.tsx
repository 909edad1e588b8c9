import type { TowerKind } from '../../../content/towers'
import { pointDistance } from '../../../lib/hex'
import { clamp, lerp } from '../../../lib/maths'
import type { Projectile } from '../../../rules/battle/battle'
import { TICK_SECONDS } from '../../../rules/battle/time'
import { TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import type { Model } from '../draw/Figures'
import { rgb } from '../draw/rgb'
import { piece } from '../draw/sculpt'
import { ball } from '../draw/shapes'
import { useDraw } from '../draw/useDraw'
import { chestHeightOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { atHeight, groundDistance, placeAt, placeBetween, placeBetweenTicks, yawTowards } from '../space'
import { magpie } from '../towers/festivalModels'
import { heartOf } from '../towers/towerLooks'
import { shotColour } from './shotColour'

const GROWING_SECONDS = 0.15
const TRAIL_LENGTH = 1.7
/** In radians a second. */
const WINGBEAT = 22
/** How high a shot climbs for its length: a shell is lobbed, a magpie swoops, and all else flies straight. */
const ARCHES: Partial<Record<TowerKind, number>> = { FIREWORKS: 0.42, ROOST: 0.12 }

const orb: Model = () => piece(ball(0.17), PALETTE.white, { glow: 1 })
const ellipsoid: Model = () => piece(ball(0.17), PALETTE.white, { sparkle: 1, size: [1, 1, 2.3] })

/** A shard starts from the enemy that was struck, and a shot from its tower's gem. */
const startHeightOf = ({ isShard, by, target }: Projectile): number =>
  isShard ? chestHeightOf(target) : heartOf(by.tower)

function flownShareOf(shot: Projectile): number {
  const flown = pointDistance(shot.from, shot)
  return flown / (flown + pointDistance(shot, shot.aim) || 1)
}

function archOf({ by, from, aim }: Projectile): number {
  return (ARCHES[by.tower.kind] ?? 0) * groundDistance(placeAt(from), placeAt(aim))
}

export function Projectiles({ feed }: { feed: BattleFeed }): null {
  useDraw((paint) => {
    const { battle, between } = feed
    for (const shot of battle.projectiles) {
      const start = placeAt(shot.from, startHeightOf(shot))
      const heightAt = (share: number): number =>
        lerp(start.y, chestHeightOf(shot.target), share) + archOf(shot) * 4 * share * (1 - share)
      const flown = flownShareOf(shot)
      const at = placeBetweenTicks(shot, between, heightAt(flown))
      const age = (battle.tick - 1 + between - shot.firedAt) * TICK_SECONDS
      const size = clamp(age / GROWING_SECONDS, 0.1, 1) * (shot.isShard ? 0.5 : 1)
      const yaw = yawTowards(start, at)

      if (shot.by.tower.kind === 'ROOST') {
        paint.halo(at, 2 * size, TOWER_COLOURS.ROOST, 0.7)
        paint.figures.draw(magpie, { at, yaw, size: size * 1.2, swung: Math.sin(age * WINGBEAT) })
        continue
      }
      const colour = shotColour(shot.attack)
      const back = Math.min((TRAIL_LENGTH * size) / groundDistance(at, start), 1)
      const tail = atHeight(placeBetween(at, start, back), heightAt(flown * (1 - back)))
      const effect = shot.attack.effect?.type
      const model = effect === 'jade' || effect === 'trap' ? ellipsoid : orb
      paint.figures.draw(model, {
        at,
        size: effect === 'blast' ? size * 1.7 : size,
        yaw,
        tint: rgb(colour),
        flash: 0.2,
      })
      paint.beams.draw(tail, at, { width: 0.6 * size, colour, heat: 0.3, tapered: true })
      paint.glow(at, 1.5 * size, colour, 0.75)
    }
  })

  return null
}
