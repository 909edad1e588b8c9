import { clamp, lerp } from '../../../lib/maths'
import type { Projectile } from '../../../rules/battle/battle'
import { TICK_SECONDS } from '../../../rules/battle/time'
import type { Cover } from '../../../rules/map/terrain'
import { TOWER_COLOURS } from '../../ui/colours'
import type { BattleFeed } from '../contract'
import type { Model } from '../draw/Figures'
import type { Painter } from '../draw/Painter'
import { rgb } from '../draw/rgb'
import { piece } from '../draw/sculpt'
import { ball } from '../draw/shapes'
import { useDraw } from '../draw/useDraw'
import { chestHeightOf } from '../enemies/stature'
import { PALETTE } from '../palette'
import { floorOf, groundDistance, placeAt, placeBetweenTicks, yawTowards } from '../space'
import { magpie } from '../towers/festivalModels'
import { heartOf } from '../towers/towerLooks'
import { shotColour } from './colours'
import { shotLookOf } from './shotLooks'

const GROWING_SECONDS = 0.15
/** A trail is this many steps, each so long. A firework's shows most of its arc. */
const TRAIL = { steps: 3, fireworkSteps: 12, step: 0.5 }
/** In radians a second. */
const WINGBEAT = 22
/** Where there are decks, magpies soar over them and stoop. */
const MAGPIE_CLIMB = 1.8

const orb: Model = () => piece(ball(0.17), PALETTE.white, { glow: 1 })
const ellipsoid: Model = () => piece(ball(0.17), PALETTE.white, { sparkle: 1, size: [1, 1, 2.3] })

// Trails are drawn through these, so that a frame makes no garbage.
const ahead = { x: 0, y: 0, z: 0 }
const mote = { at: { x: 0, y: 0, z: 0 }, size: 0, colour: '', opacity: 0, spin: 0, right: 0 }
const streak = { width: 0, colour: '', opacity: 0, heat: 0.2 }

/** A shard starts from the enemy that was struck, and a shot from its tower's gem. */
const startHeightOf = ({ isShard, by, target }: Projectile, cover: Cover): number =>
  isShard ? chestHeightOf(target, cover) : floorOf(by.tower.at.z) + heartOf(by.tower)

function drawShot(paint: Painter, shot: Projectile, { battle, between }: BattleFeed): void {
  const { kind } = shot.by.tower
  const { motes, moteSize, crest, streak: width, weave = 0, arch = 0 } = shotLookOf(kind)
  const [start, end] = [
    placeAt(shot.from, startHeightOf(shot, battle.cover)),
    placeAt(shot.aim, chestHeightOf(shot.target, battle.cover)),
  ]
  const ground = placeBetweenTicks(shot, between)
  const flown = groundDistance(start, ground)
  const length = flown + groundDistance(ground, end) || 1
  const climb = arch * length + (kind === 'ROOST' && battle.cover.size > 0 ? MAGPIE_CLIMB : 0)
  const heightAt = (share: number): number => lerp(start.y, end.y, share) + climb * 4 * share * (1 - share)
  const at = { ...ground, y: heightAt(flown / length) }
  const age = (battle.tick - 1 + between - shot.firedAt) * TICK_SECONDS
  const size = clamp(age / GROWING_SECONDS, 0.1, 1) * (shot.isShard ? 0.5 : 1)
  const [yaw, colour, effect] = [yawTowards(start, at), shotColour(shot.attack), shot.attack.effect?.type]

  const steps = shot.isShard ? 1 : effect === 'blast' ? TRAIL.fireworkSteps : TRAIL.steps
  Object.assign(ahead, at)
  mote.colour = effect === 'blast' ? PALETTE.flame : TOWER_COLOURS[kind]
  streak.colour = TOWER_COLOURS[kind]
  for (let step = 1; step <= steps && step * TRAIL.step < flown; step++) {
    const [along, fresh] = [flown - step * TRAIL.step, 1 - (step - 1) / steps]
    mote.at.x = lerp(start.x, at.x, along / flown)
    mote.at.y = heightAt(along / length)
    mote.at.z = lerp(start.z, at.z, along / flown)
    mote.size = moteSize * size * (0.5 + fresh / 2)
    mote.opacity = streak.opacity = fresh
    mote.spin = along
    mote.right = Math.sin(along * 4) * weave
    streak.width = width * size * fresh
    if (width > 0) paint.beams.draw(mote.at, ahead, streak)
    paint.air.draw(motes, mote)
    Object.assign(ahead, mote.at)
  }

  paint.halo(at, 1.5 * size, colour, 0.6)
  if (crest)
    paint.air.draw(crest, { at, size: (crest === 'spark' ? 1.4 : 0.85) * size, colour, spin: age * 7, additive: 1 })
  if (kind === 'ROOST') {
    paint.shadow(at, size * 0.8)
    return paint.figures.draw(magpie, { at, yaw, size: size * 1.2, swung: Math.sin(age * WINGBEAT) })
  }
  const model = effect === 'jade' || effect === 'trap' ? ellipsoid : orb
  paint.figures.draw(model, { at, yaw, size: effect === 'blast' ? size * 1.7 : size, tint: rgb(colour), flash: 0.3 })
}

export function Projectiles({ feed }: { feed: BattleFeed }): null {
  useDraw((paint) => {
    for (const shot of feed.battle.projectiles) drawShot(paint, shot, feed)
  })
  return null
}
