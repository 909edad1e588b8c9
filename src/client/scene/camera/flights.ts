import { MathUtils } from 'three'
import { atHeight } from '../space'
import { distantView } from './framing'
import type { Lens, View } from './optics'
import type { Site } from './site'

/** A trip that the camera takes by itself, and which ends at the player's own view. */
export interface Flight {
  readonly seconds: number
  farView: (site: Site, lens: Lens, yaw: number) => View
  /** How far it is from the player's view to the far one, at an age from 0 to 1. */
  awayAt: (age: number) => number
}

/** Down from a sight of the whole island. */
export const ARRIVAL: Flight = {
  seconds: 3,
  farView: (site, lens, yaw) => distantView(site, lens, yaw - 0.45, 0.56),
  awayAt: (age) => 1 - MathUtils.smootherstep(age, 0.2, 1),
}

/** Up until the island lies low in the picture, under the open sky, and back. */
export const ASCENT: Flight = {
  seconds: 5.2,
  farView(site, lens, yaw) {
    const view = distantView(site, lens, yaw, 0.2)
    return { ...view, focus: atHeight(view.focus, (lens.height * 0.15) / view.scale) }
  },
  awayAt: (age) => MathUtils.smoothstep(age, 0, 0.22) - MathUtils.smoothstep(age, 0.8, 1),
}
