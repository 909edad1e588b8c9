import { distinctHexes } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Stair } from '../../../rules/map/terrain'
import type { Piece } from '../draw/sculpt'
import { placeBetween, placeOf } from '../space'
import type { Cover } from './covers'
import { cornersOf, LACQUER, RAIL_HEIGHT, railsOf, rampOn, type Span } from './decks'
import { amongColumns } from './edges'
import { pier, type Parts } from './parts'
import { beam, raised } from './masonry'

/** Knee braces, which make an arch of each bay. */
const braces = ({ from, to, notch }: Span): Piece[] =>
  notch
    ? [from, to].map((end) =>
        beam(raised(end, -0.8), raised(placeBetween(end, placeBetween(from, to, 0.5), 0.8), -0.2), 0.09, LACQUER),
      )
    : []

export function bridge({ tiles }: Cover, spans: Span[], stairs: readonly Stair[]): Parts {
  const corners = cornersOf(spans)
  const isDeck = amongColumns(tiles)
  const feet = distinctHexes(stairs.filter(({ high }) => isDeck(high)).map(({ low }) => low))
  const ends = corners.filter(({ y }) => y < placeOf(required(tiles[0])).y)
  return {
    frame: [
      ...railsOf(spans, LACQUER),
      ...corners.flatMap(pier),
      ...spans.flatMap(braces),
      ...feet.flatMap((foot) => rampOn(foot, stairs)),
    ],
    skin: [],
    lanterns: ends.map((at) => raised(at, RAIL_HEIGHT + 0.36)),
  }
}
