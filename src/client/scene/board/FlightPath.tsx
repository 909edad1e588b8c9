import { useMemo } from 'react'
import type { Hex } from '../../../lib/hex'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { starsAlong } from './starTrail'

const HEXES_PER_SECOND = 1.6
/** In hexes, from one swell of light to the next. */
const SWELL = 5

/** A trail of stars where the flyers will go. Light swells along it, to show which way. */
export function FlightPath({ hexes, height, quiet }: { hexes: readonly Hex[]; height: number; quiet: boolean }): null {
  const stars = useMemo(() => starsAlong(hexes, height), [hexes, height])

  useDraw((paint, { idle }) => {
    for (const { at, along, size, spin } of stars) {
      const lit = (1 - (((idle * HEXES_PER_SECOND + hexes.length - along) / SWELL) % 1)) ** 2
      paint.air.draw('spark', {
        at,
        spin,
        size: size * (quiet ? 0.6 + lit * 0.3 : 0.75 + lit * 0.35),
        colour: size > 0.6 ? PALETTE.flame : PALETTE.flight,
        opacity: (quiet ? 0.7 : 1) * (0.75 + lit * 0.25),
        additive: 0.8,
      })
    }
  })

  return null
}
