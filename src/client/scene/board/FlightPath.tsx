import type { Hex } from '../../../lib/hex'
import { pointAlong } from '../../../rules/battle/walk'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeAt, type Place } from '../space'

const HEXES_PER_SECOND = 0.8
const DASH_LENGTH = 0.6

/** A thread through the air where the flyers will go, with dashes that stream along it. */
export function FlightPath({ hexes, height, quiet }: { hexes: readonly Hex[]; height: number; quiet: boolean }): null {
  useDraw((paint, { idle }) => {
    const aloft = (progress: number): Place => placeAt(pointAlong(hexes, progress), height)
    const dash = { width: 0.3, colour: PALETTE.flight, heat: 0.5, opacity: quiet ? 0.35 : 0.7, tapered: true }
    const thread = { width: 0.14, colour: PALETTE.flight, opacity: dash.opacity * 0.45 }
    for (let step = 1; step < hexes.length; step++) paint.beams.draw(aloft(step - 1), aloft(step), thread)
    for (let from = (idle * HEXES_PER_SECOND) % 1; from + DASH_LENGTH < hexes.length - 1; from++) {
      paint.beams.draw(aloft(from), aloft(from + DASH_LENGTH), dash)
    }
  })

  return null
}
