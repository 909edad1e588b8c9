import { FULL_TURN } from '../../../lib/maths'
import type { SeatLook } from '../contract'
import type { Glyph } from '../draw/glyphs'
import type { Sprite, Sprites } from '../draw/Sprites'
import { PALETTE } from '../palette'

/** In shares of the badge. A `cut` has the badge's colour, and so takes a piece out of the mark. */
interface Stroke extends Pick<Sprite, 'size' | 'height' | 'right' | 'up' | 'spin'> {
  glyph: Glyph
  cut?: true
}

const starPoint = (spin: number): Stroke => ({
  glyph: 'pip',
  size: 0.3,
  height: 0.42,
  spin,
  right: -Math.sin(spin) * 0.15,
  up: Math.cos(spin) * 0.15,
})

/** Put together from the glyphs that the solo game has, so that its atlas need not grow. */
const MARKS: Record<SeatLook['mark'], readonly Stroke[]> = {
  star: Array.from({ length: 5 }, (_, point) => starPoint((point * FULL_TURN) / 5)),
  moon: [
    { glyph: 'disc', size: 0.62 },
    { glyph: 'disc', size: 0.46, right: 0.12, up: 0.11, cut: true },
  ],
  flame: [
    { glyph: 'disc', size: 0.46, up: -0.09 },
    { glyph: 'arrow', size: 0.5, height: 0.54, up: 0.12 },
  ],
  diamond: [{ glyph: 'pip', size: 0.78, height: 0.64 }],
}

/** A seat's badge, as the panels have it: a dark mark on a disc of its colour. */
export function drawSeatMark(layer: Sprites, { colour, mark }: SeatLook, badge: Sprite): void {
  const { at, size, right = 0, up = 0 } = badge
  layer.draw('disc', { at, size: size * 1.14, right, up, colour: PALETTE.ink })
  layer.draw('disc', { at, size, right, up, colour })
  for (const stroke of MARKS[mark]) {
    layer.draw(stroke.glyph, {
      at,
      size: stroke.size * size,
      height: (stroke.height ?? stroke.size) * size,
      right: right + (stroke.right ?? 0) * size,
      up: up + (stroke.up ?? 0) * size,
      spin: stroke.spin,
      colour: stroke.cut ? colour : PALETTE.ink,
    })
  }
}
