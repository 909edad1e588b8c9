import { Euler, Quaternion, type Color, type TypedArray } from 'three'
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

/** Writes a pose's numbers from `start` on. One by one, since a frame has hundreds of poses and should make no garbage. */
export function writePose(numbers: TypedArray, start: number, pose: Pose): void {
  const { at, yaw = 0, pitch = 0, roll = 0, size = 1, stretch = 1 } = pose
  const { tint = 1, opacity = 1, flash = 0, swung = 0 } = pose
  const { r, g, b } = channelsOf(tint)
  if (pitch === 0 && roll === 0) turn.set(0, Math.sin(yaw / 2), 0, Math.cos(yaw / 2))
  else turn.setFromEuler(angles.set(-pitch, yaw, roll))
  numbers[start] = at.x
  numbers[start + 1] = at.y
  numbers[start + 2] = at.z
  turn.toArray(numbers, start + 3)
  numbers[start + 7] = numbers[start + 9] = size
  numbers[start + 8] = size * stretch
  numbers[start + 10] = r
  numbers[start + 11] = g
  numbers[start + 12] = b
  numbers[start + 13] = opacity
  numbers[start + 14] = flash
  numbers[start + 15] = swung
}
