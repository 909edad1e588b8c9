import { useDraw } from '../draw/useDraw'
import type { Place } from '../space'

const FIRELIGHT = '#ff9430'

/** The flicker round torches and lanterns. */
export function Flames({ at: places }: { at: readonly Place[] }): null {
  useDraw((paint, { idle }) => {
    for (const [index, at] of places.entries())
      paint.glow(at, 1.4, FIRELIGHT, 0.6 + Math.sin(idle * 6 + index * 2) * 0.07)
  })
  return null
}
