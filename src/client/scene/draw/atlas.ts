import { LinearMipmapNearestFilter, type Texture } from 'three'
import { GLYPHS, type Glyph } from './glyphs'
import { paintTexture } from './paintTexture'

const CELLS = new Map(Object.keys(GLYPHS).map((name, index) => [name, index]))
const CELL_PIXELS = 192
const GLYPH_UNITS = 200

export const ATLAS_COLUMNS = Math.ceil(Math.sqrt(CELLS.size))

export const cellOf = (glyph: Glyph): number => CELLS.get(glyph) ?? 0

/** Every glyph on one texture, so that any mix of them is one draw call. */
export function paintAtlas(): Texture {
  const atlas = paintTexture(ATLAS_COLUMNS * CELL_PIXELS, (pen) => {
    Object.values(GLYPHS).forEach((drawing, cell) => {
      pen.save()
      pen.translate(
        ((cell % ATLAS_COLUMNS) + 0.5) * CELL_PIXELS,
        (Math.floor(cell / ATLAS_COLUMNS) + 0.5) * CELL_PIXELS,
      )
      pen.scale(CELL_PIXELS / GLYPH_UNITS, CELL_PIXELS / GLYPH_UNITS)
      Object.assign(pen, { fillStyle: '#fff', lineCap: 'round', lineJoin: 'round' })
      drawing(pen)
      pen.restore()
    })
  })
  return Object.assign(atlas, { minFilter: LinearMipmapNearestFilter })
}
