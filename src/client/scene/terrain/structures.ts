import type { Hex } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import { piece, type Piece } from '../draw/sculpt'
import { ball } from '../draw/shapes'
import { PALETTE } from '../palette'
import type { Place } from '../space'
import { bridge } from './bridge'
import type { Cover } from './covers'
import { boardsOf, spansOf } from './decks'
import type { Parts } from './parts'
import { tupleOf } from './masonry'
import { pavilion } from './pavilion'
import { treetopWalk } from './treetopWalk'

const lantern = (at: Place): Piece =>
  piece(ball(0.19, 6), [PALETTE.lamplight, PALETTE.flame], { at: tupleOf(at), size: [1, 1.3, 1], glow: 1 })

/** A structure whose deck follows its tiles. */
function hexagonal(cover: Cover, decks: readonly Hex[], stairs: readonly Stair[]): Parts {
  const spans = spansOf(cover.tiles, decks, stairs)
  const parts = cover.kind === 'pavilion' ? pavilion(cover, spans, decks) : treetopWalk(cover, spans)
  return { ...parts, pieces: [...parts.pieces, ...boardsOf(cover.tiles, spans, stairs)] }
}

/** A bridge, the treetop walk or the pavilion's upper storey. `decks` are the tiles of them all. */
export function structureOf(cover: Cover, decks: readonly Hex[], stairs: readonly Stair[]): Parts {
  const parts = cover.kind === 'bridge' ? bridge(cover) : hexagonal(cover, decks, stairs)
  return { ...parts, pieces: [...parts.pieces, ...parts.lanterns.map(lantern)] }
}
