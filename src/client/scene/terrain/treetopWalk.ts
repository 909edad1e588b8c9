import { required } from '../../../lib/required'
import { moved, piece, type Piece } from '../draw/sculpt'
import { turned } from '../draw/shapes'
import { BARK, blossom } from '../island/gardenModels'
import { TIMBER } from '../palette'
import { atHeight, groundDistance, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { RAIL_HEIGHT, railsOf, rimOf, type Span } from './decks'
import { post, raised, tupleOf } from './masonry'
import type { Canopy, Parts } from './parts'

const TREES_APART = 4.4
/** From the walk's first tile, which adjoins the pavilion. */
const CLEARING = 3.4
const BOLE = 1.4

/** It stays solid while the crown fades, or the crown would be a smear in mid-air. */
const bole = (foot: Place): Piece =>
  piece(turned(5, [0.5, -0.06], [0.34, 0.4], [0.3, BOLE + 0.2], [0, BOLE + 0.5]), BARK, { at: tupleOf(foot) })

/** One of the rim's trees, to stand on a bole. */
const sakura = (foot: Place, tree: number): Canopy => ({
  pieces: [moved(blossom(), { at: tupleOf(raised(foot, BOLE)), size: [0.95, 1, 0.95], turn: [0, tree * 2, 0] })],
  bulk: { at: raised(foot, BOLE + 2.2), radius: 1.5 },
})

/** Trunks and stilts stand on the corners of the tiles, where they are in nobody's way. */
export function treetopWalk({ tiles }: Cover, spans: Span[]): Parts {
  const start = placeOf(required(tiles[0]))
  const bays = spans.filter(({ notch }) => notch)
  const feet = bays
    .map(({ from, to }) => stepTowards(atHeight(from, 0), yawTowards(from, to) - Math.PI / 2, 1))
    .filter((foot) => groundDistance(foot, start) > CLEARING)
    .toSorted((a, b) => groundDistance(b, start) - groundDistance(a, start))
    .reduce<Place[]>(
      (kept, foot) => (kept.every((other) => groundDistance(other, foot) > TREES_APART) ? [...kept, foot] : kept),
      [],
    )
  return {
    pieces: [
      ...feet.map(bole),
      ...rimOf(spans, TIMBER),
      ...railsOf(spans, TIMBER),
      ...bays.map(({ from }) => post(atHeight(from, -0.05), from.y, 0.16, TIMBER)),
    ],
    canopies: feet.map(sakura),
    lanterns: bays.filter((_, bay) => bay % 4 === 1).map(({ to }) => raised(to, RAIL_HEIGHT + 0.36)),
  }
}
