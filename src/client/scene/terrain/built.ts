import { hexKey } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Prop } from '../draw/bake'
import type { Piece } from '../draw/sculpt'
import type { Place } from '../space'
import type { Cover } from './covers'
import { inPlace } from './masonry'
import type { Parts } from './parts'
import { canopyOpacity, coverOpacity, cutawayOpacity, deckOpacity, type Opacity } from './sight'

/** What fades as one. */
export interface Built {
  key: string
  level: number
  opacity: Opacity
  props: Prop[]
  lanterns?: Place[]
  sheer?: boolean
}

/** It looks solid, but being a sheer veil it hides no figure. */
const FRAME_OPACITY = 0.97

/** A structure, sorted by how its parts fade. */
export function builtOf(cover: Cover, { pieces, canopies, cutaway, lanterns }: Parts, flights: Piece[]): Built[] {
  const { level } = cover
  const deck = { level, lanterns, props: inPlace([...flights, ...pieces]) }
  const storey = cutaway
    ? [
        { ...deck, opacity: coverOpacity(cover), sheer: true },
        {
          level: level - 0.5,
          opacity: cutawayOpacity(cover, FRAME_OPACITY),
          props: inPlace(cutaway.frame),
          sheer: true,
        },
        { level, opacity: cutawayOpacity(cover, 0), props: inPlace(cutaway.trim), sheer: true },
      ]
    : [{ ...deck, opacity: deckOpacity(cover) }]
  const overhead = canopies.map(({ pieces, bulk, roofed }) => ({
    level: level + 1,
    opacity: canopyOpacity(bulk, roofed),
    props: inPlace(pieces),
  }))
  return [...storey, ...overhead].map((part, index) => ({
    ...part,
    key: `${hexKey(required(cover.tiles[0]))} ${index}`,
  }))
}
