import type { Painter } from '../draw/Painter'
import type { Place } from '../space'

const FIRELIGHT = '#ff9430'

/** The flicker round torches and lanterns. Underground, each also lights a pool of the floor. */
export function drawFlames(paint: Painter, places: readonly Place[], time: number, opacity = 1): void {
  for (const [index, at] of places.entries()) {
    const flicker = (0.6 + Math.sin(time * 6 + index * 2) * 0.07) * opacity
    paint.glow(at, 1.4, FIRELIGHT, flicker)
    if (at.y < 0) paint.stain('glow', { at, size: 3.6, colour: FIRELIGHT, opacity: flicker * 1.4, additive: 0.8 })
  }
}
