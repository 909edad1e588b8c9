import type { Hex } from '../../../lib/hex'
import type { Painter } from '../draw/Painter'
import type { Sprite } from '../draw/Sprites'
import { placeOf } from '../space'

/** The size at which the hex glyphs just fit a tile. */
const TILE_SIZE = 2.16

interface HexMark extends Omit<Sprite, 'at' | 'size'> {
  /** Multiplies its size. */
  swell?: number
}

export function drawHexMark(paint: Painter, glyph: 'hex' | 'hexOutline' | 'hexCorners', at: Hex, mark: HexMark): void {
  paint.decal(glyph, { at: placeOf(at), size: TILE_SIZE * (mark.swell ?? 1), ...mark })
}
