import { Euler, Quaternion, type Color } from 'three'
import type { Place } from '../space'
import { channelsOf } from './rgb'

export interface Pose {
  at: Place
  yaw?: number
  /** Positive lifts the nose. */
  pitch?: number
  roll?: number
  size?: number
  /** Multiplies the height alone. */
  stretch?: number
  /** Multiplies the model's colours: a brightness, or a colour. */
  tint?: number | Readonly<Color>
  opacity?: number
  /** How far it is blanched, from 0 to 1. */
  flash?: number
  /** How far its swinging pieces are swung, from −1 to 1. */
  swung?: number
}

/** How the figure material reads a pose. */
export const POSE_LAYOUT = { place: 3, turn: 4, size: 3, tint: 4, state: 2 }

const angles = new Euler(0, 0, 0, 'YXZ')
const turn = new Quaternion()

export function numbersOf(pose: Pose): number[] {
  const { at, yaw = 0, pitch = 0, roll = 0, size = 1, stretch = 1 } = pose
  const { tint = 1, opacity = 1, flash = 0, swung = 0 } = pose
  const { x, y, z, w } = turn.setFromEuler(angles.set(-pitch, yaw, roll))
  const { r, g, b } = channelsOf(tint)
  return [at.x, at.y, at.z, x, y, z, w, size, size * stretch, size, r, g, b, opacity, flash, swung]
}
