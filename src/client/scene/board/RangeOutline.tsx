import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf } from '../space'
import { drawHexMark } from './drawHexMark'
import type { Reach } from './reach'

const LINE = { width: 0.2, colour: PALETTE.range }

/** What a tower reaches is lit and outlined, and what is sheltered from it is hatched. */
export function RangeOutline({ reached, sheltered, outline }: Reach): null {
  useDraw((paint) => {
    for (const hex of reached) drawHexMark(paint, 'hex', hex, { colour: PALETTE.range, opacity: 0.1, additive: 0.6 })
    for (const hex of sheltered)
      paint.overlay.draw('hatched', { at: placeOf(hex), size: 1.7, colour: PALETTE.sheltered, opacity: 0.8 })
    for (const [from, to] of outline) {
      paint.beams.draw(from, to, LINE)
      // Where a deck or a rock hides the line, its corners still show.
      if (paint.layered) paint.signs.draw('disc', { at: from, size: 0.17, colour: PALETTE.range })
    }
  })

  return null
}
