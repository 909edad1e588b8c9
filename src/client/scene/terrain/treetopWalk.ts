import { required } from '../../../lib/required'
import { moved, piece } from '../draw/sculpt'
import { turned } from '../draw/shapes'
import { blossom } from '../island/gardenModels'
import { TIMBER } from '../palette'
import { atHeight, groundDistance, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { RAIL_HEIGHT, railsOf, rimOf, type Span } from './decks'
import { post, raised, tupleOf } from './masonry'
import type { Canopy, Parts } from './parts'

const TREES_APART = 4.4
/** From the walk's first tile, which adjoins the pavilion. */
const CLEARING = 2.4
const BOLE = 1.1

/** One of the rim's trees on a taller trunk. */
const sakura = (foot: Place, tree: number): Canopy => ({
  pieces: [
    piece(turned(5, [0.42, -0.06], [0.27, 0.4], [0.24, BOLE + 0.4]), ['#3c2c44', '#5c4050'], { at: tupleOf(foot) }),
    moved(blossom(), { at: tupleOf(raised(foot, BOLE)), size: [0.95, 1, 0.95], turn: [0, tree * 2, 0] }),
  ],
  bulk: { at: raised(foot, BOLE + 2.3), radius: 1.7 },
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
      ...rimOf(spans, TIMBER),
      ...railsOf(spans, TIMBER),
      ...bays.map(({ from }) => post(atHeight(from, -0.05), from.y, 0.16, TIMBER)),
    ],
    canopies: feet.map(sakura),
    lanterns: bays.filter((_, bay) => bay % 4 === 1).map(({ to }) => raised(to, RAIL_HEIGHT + 0.36)),
  }
}
