import type { BufferGeometry } from 'three'
import { mix } from '../draw/rgb'
import { piece, type Piece, type Placing } from '../draw/sculpt'
import { PALETTE } from '../palette'

/** A shape cut from a gem: deep at the bottom, pale at the top, and glittering. */
export const cut = (shape: BufferGeometry, colour: string, placing: Placing = {}): Piece =>
  piece(shape, [mix(colour, '#2a1560', 0.3), mix(colour, PALETTE.white, 0.16)], { ...placing, sparkle: 1 })
