import { FIRST_QUALITY } from '../../../content/qualities'
import type { Tower } from '../../../rules/run'
import type { Painter } from '../draw/Painter'
import { PALETTE, qualityColour } from '../palette'
import { placeOf } from '../space'

const PIP_SIZE = 0.4
const STAR_SIZE = 0.5

/** At a tower's foot: a pip for each quality, if it is above the first, and its count of stars. */
export function drawRank(paint: Painter, { at: hex, quality, stars }: Tower, scale: number): void {
  const at = placeOf(hex)
  if (quality > FIRST_QUALITY) {
    // Five must still fit across the tile.
    const size = PIP_SIZE * Math.min(scale, 1.25)
    for (let pip = 0; pip < quality; pip++) {
      const right = (pip - (quality - 1) / 2) * size * 0.72
      paint.signs.draw('pip', { at, size, right, up: -0.62, colour: qualityColour(quality) })
    }
  }
  if (stars > 0) {
    const star = { at, size: STAR_SIZE * Math.min(scale, 1.25), up: 0.1, colour: PALETTE.selected }
    paint.signs.draw('star', { ...star, right: -0.7 })
    if (stars > 1) paint.text(String(stars), { ...star, right: -0.7, up: star.up + star.size * 0.85 })
  }
}
