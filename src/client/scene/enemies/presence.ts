import { clamp } from '../../../lib/maths'
import type { Enemy } from '../../../rules/battle/battle'
import type { View } from '../camera/optics'
import type { BattleFeed } from '../contract'
import type { Pose } from '../draw/Figures'
import { chance } from '../noise'
import { atHeight, groundDistance, HEX_WIDTH, placeAt, placeBetweenTicks, stepTowards, type Place } from '../space'
import { bearingOf, tiltOf } from './bearing'
import { lookOf } from './enemyLooks'
import { headingOf, strayed } from './heading'
import { altitudeOf, sizeOf } from './stature'

/** An enemy as it is drawn in this frame. */
export interface Presence {
  enemy: Enemy
  pose: Pose
  heading: number
  size: number
  /** Across a ball that just holds it. */
  girth: number
  feet: Place
  middle: Place
  crown: Place
}

/** It swells out of the torii over this many hexes. */
const EMERGING = 0.6

/** Flyers' wingbeats start anywhere within this many hexes of flight. */
const BEAT_SPREAD = 8

export function presenceOf(enemy: Enemy, { battle, between }: BattleFeed, view: View): Presence {
  const look = lookOf(enemy.kind)
  const spot = placeBetweenTicks(enemy, between)
  const walked = enemy.progress - groundDistance(spot, placeAt(enemy)) / HEX_WIDTH
  const feet = atHeight(spot, altitudeOf(enemy, battle.cover, walked))
  const size = sizeOf(enemy) * clamp(0.3 + walked / EMERGING, 0.3, 1)
  const heading = headingOf(enemy, walked)
  const { flying } = enemy.traits
  const step = look.gait(walked + (flying ? chance(enemy.id) * BEAT_SPREAD : enemy.id * 0.37))
  const bearing = bearingOf(look, strayed(feet, enemy, heading), heading, step, size, view)
  const tilt = tiltOf(look, view)
  const above = (height: number): Place =>
    stepTowards(bearing.at, view.yaw, -Math.sin(tilt) * height * size, Math.cos(tilt) * height * size)

  return {
    enemy,
    pose: { ...step, ...bearing, at: atHeight(bearing.at, bearing.at.y + step.rise * size), size },
    heading,
    size,
    girth: Math.max(look.height * 1.3, look.reach * 1.7) * size,
    feet,
    middle: above(look.height * 0.55),
    crown: above(look.height + 0.15),
  }
}
