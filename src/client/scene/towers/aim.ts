import { clamp, FULL_TURN } from '../../../lib/maths'
import { groundDistance, yawTowards, type Place } from '../space'

export interface Aim {
  readonly yaw: number
  /** Positive is up. */
  readonly pitch: number
}

export const aimAt = (from: Place, to: Place): Aim => ({
  yaw: yawTowards(from, to),
  pitch: Math.atan2(to.y - from.y, groundDistance(from, to)),
})

/** Turns the short way round, by no more than `step`. */
function turnedAngle(from: number, to: number, step: number): number {
  const gap = to - from
  return from + clamp(gap - FULL_TURN * Math.round(gap / FULL_TURN), -step, step)
}

export const turnedTowards = (aim: Aim, goal: Aim, step: number): Aim => ({
  yaw: turnedAngle(aim.yaw, goal.yaw, step),
  pitch: turnedAngle(aim.pitch, goal.pitch, step),
})
