import { clamp } from '../../../lib/maths'
import type { Enemy } from '../../../rules/battle/battle'
import { pointAlong } from '../../../rules/battle/walk'
import type { View } from '../camera/optics'
import type { BattleFeed } from '../contract'
import type { Pose } from '../draw/Figures'
import {
  atHeight,
  groundDistance,
  HEX_WIDTH,
  placeAt,
  placeBetweenTicks,
  stepTowards,
  yawTowards,
  type Place,
} from '../space'
import { bearingOf, tiltOf } from './bearing'
import { lookOf } from './enemyLooks'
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

/** It faces along the chord of this much of its path, in hexes, which rounds its turns. */
const TURNING_SPAN = { behind: 0.35, ahead: 0.45 }
/** It swells out of the torii over this many hexes. */
const EMERGING = 0.6

function headingOf({ path }: Enemy, walked: number): number {
  const along = (offset: number): Place => placeAt(pointAlong(path, clamp(walked + offset, 0, path.length - 1)))
  return yawTowards(along(-TURNING_SPAN.behind), along(TURNING_SPAN.ahead))
}

export function presenceOf(enemy: Enemy, { battle, between }: BattleFeed, view: View): Presence {
  const look = lookOf(enemy.kind)
  const spot = placeBetweenTicks(enemy, between)
  const walked = enemy.progress - groundDistance(spot, placeAt(enemy)) / HEX_WIDTH
  const feet = atHeight(spot, altitudeOf(enemy, battle.cover, walked))
  const size = sizeOf(enemy) * clamp(0.3 + walked / EMERGING, 0.3, 1)
  const heading = headingOf(enemy, walked)
  const step = look.gait(walked + enemy.id * 0.37)
  const bearing = bearingOf(look, feet, heading, step, size, view)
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
