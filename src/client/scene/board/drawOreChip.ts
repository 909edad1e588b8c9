import type { Painter } from '../draw/Painter'
import { PALETTE } from '../palette'
import type { Place } from '../space'

/** In sizes of a letter. */
const CHIP = { letter: 0.52, crystal: 0.7, padding: 0.9, height: 1.45 }

/** A hex's ore as a crystal and a figure on lacquer, like the gauges above the board. */
export function drawOreChip(paint: Painter, label: string, at: Place, size: number): void {
  const figures = label.length * CHIP.letter * size
  const crystal = CHIP.crystal * size
  const width = figures + crystal + CHIP.padding * size
  paint.signs.draw('chip', { at, size: width, height: CHIP.height * size, colour: PALETTE.ore })
  paint.signs.draw('pip', { at, size: 0.85 * size, right: -figures / 2, colour: PALETTE.oreLight })
  paint.text(label, { at, size, right: crystal / 2, colour: PALETTE.white })
}
