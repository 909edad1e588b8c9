import type { Glyph } from '../draw/glyphs'
import type { Painter } from '../draw/Painter'
import type { Sprite } from '../draw/Sprites'
import type { Place } from '../space'

/** Draws flat on the picture, in front of everything, with x to the right and y up. It makes no garbage. */
export type Brush = (
  glyph: Glyph,
  colour: string,
  x: number,
  y: number,
  width: number,
  height?: number,
  spin?: number,
  opacity?: number,
) => void

/** A brush whose origin is `at`, and whose unit is so many of the scene's. */
export function brushAt(paint: Painter, at: Place, unit: number, fade = 1): Brush {
  const sprite: Sprite = { at, size: 0 }
  return (glyph, colour, x, y, width, height = width, spin = 0, opacity = 1) => {
    sprite.colour = colour
    sprite.right = x * unit
    sprite.up = y * unit
    sprite.size = width * unit
    sprite.height = height * unit
    sprite.spin = spin
    sprite.opacity = opacity * fade
    paint.signs.draw(glyph, sprite)
  }
}
