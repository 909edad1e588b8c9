import { clamp } from '../../../lib/maths'
import type { Enemy } from '../../../rules/battle/battle'
import { pointAlong } from '../../../rules/battle/walk'
import { placeAt, stepTowards, yawTowards, type Place } from '../space'

/** It faces along the chord of this much of its path, in hexes, which rounds its turns. */
const TURNING_SPAN = { behind: 0.35, ahead: 0.45 }
const STRAY = { aside: 0.7, rise: 0.3 }

export function headingOf({ path }: Enemy, walked: number): number {
  const along = (offset: number): Place => placeAt(pointAlong(path, clamp(walked + offset, 0, path.length - 1)))
  return yawTowards(along(-TURNING_SPAN.behind), along(TURNING_SPAN.ahead))
}

/** Each flyer keeps a little off its place in the file, so that together they look like a flock. */
export const strayed = (at: Place, { id, traits }: Enemy, heading: number): Place =>
  traits.flying
    ? stepTowards(at, heading + Math.PI / 2, Math.sin(id * 2.4) * STRAY.aside, Math.sin(id * 1.7) * STRAY.rise)
    : at
