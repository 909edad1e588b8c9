import { clamp } from '../../../../lib/maths'
import { roomOf, type Swimmer, type Water } from './swimmer'

/** Head on, a fish is still this share of its length wide. */
const THINNEST = 0.16
const STEEPEST = 0.42

/** The transform of the fish's button. */
export function placeOf(swimmer: Swimmer, water: Water): string {
  const room = roomOf(swimmer, water)
  return `translate(${(swimmer.x * room.width).toFixed(2)}px, ${(swimmer.y * room.height).toFixed(2)}px)`
}

/** The transform of its portrait, which faces right. */
export function bearingOf({ facing, speed, sinking }: Swimmer): string {
  const width = Math.max(THINNEST, Math.sin((Math.abs(facing) * Math.PI) / 2))
  const pitch = clamp(0.8 * Math.atan2(sinking, speed + 0.03), -STEEPEST, STEEPEST)
  return `scaleX(${(facing < 0 ? -width : width).toFixed(3)}) rotate(${pitch.toFixed(3)}rad)`
}

/** Tail beats a second, in quarters so that it seldom changes. A small fish beats faster for the same speed. */
export const beatsOf = ({ speed, length }: Swimmer): number =>
  Math.round(4 * Math.min(4, 0.45 + (2.4 * speed) / length)) / 4
