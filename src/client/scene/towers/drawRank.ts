import { FIRST_QUALITY } from '../../../content/qualities'
import type { Tower } from '../../../rules/run'
import { NUMERALS } from '../draw/glyphs'
import type { Painter } from '../draw/Painter'
import { PALETTE } from '../palette'
import { placeOf } from '../space'

/** Under a tower that is being looked at: its quality, if it is above the first, and its count of stars. */
export function drawRank(paint: Painter, { at: hex, quality, stars }: Tower, scale: number): void {
  const sign = { at: placeOf(hex), size: 0.55 * scale, up: -0.85, colour: PALETTE.paper }
  const ranked = quality > FIRST_QUALITY
  if (ranked) paint.text(NUMERALS[quality - 1] ?? '', { ...sign, right: stars > 0 ? -sign.size : 0 })
  if (stars === 0) return
  const right = ranked ? sign.size * 0.4 : -sign.size * 0.45
  paint.signs.draw('star', { ...sign, right, colour: PALETTE.selected })
  paint.text(String(stars), { ...sign, right: right + sign.size, colour: PALETTE.selected })
}
