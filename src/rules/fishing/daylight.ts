import { DAY } from '../../content/angling'
import type { Period } from '../../content/fish'
import { clamp } from '../../lib/maths'

const HOURS = 24
const HOUR_MS = (DAY.minutes * 60_000) / HOURS

/** The pond's hour, from 0 up to 24, at a time in milliseconds since 1970. It is the same for every player. */
export const hourAt = (now: number): number => (now / HOUR_MS) % HOURS

const shareOf = ([from, to]: readonly [number, number], hour: number): number =>
  clamp((hour - from) / (to - from), 0, 1)

/** 0 by day and 1 at night, and between them in twilight. */
export const darknessAt = (hour: number): number => 1 - shareOf(DAY.dawn, hour) + shareOf(DAY.dusk, hour)

export function periodAt(hour: number): Period {
  if (hour < DAY.dawn[0] || hour >= DAY.dusk[1]) return 'night'
  return hour >= DAY.dawn[1] && hour < DAY.dusk[0] ? 'day' : 'twilight'
}

const STARTS: Record<Period, readonly number[]> = {
  day: [DAY.dawn[1]],
  twilight: [DAY.dawn[0], DAY.dusk[0]],
  night: [DAY.dusk[1]],
}

/** Real milliseconds until a period next begins. */
export const timeUntil = (period: Period, hour: number): number =>
  Math.min(...STARTS[period].map((start) => (start - hour + HOURS) % HOURS)) * HOUR_MS
