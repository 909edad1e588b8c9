import { distinctHexes, neighboursOf, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { mix } from '../draw/rgb'
import type { Piece } from '../draw/sculpt'
import {
  atHeight,
  groundDistance,
  HEX_WIDTH,
  placeBetween,
  placeOf,
  stepTowards,
  yawTowards,
  type Place,
} from '../space'
import type { Cover } from './covers'
import { LACQUER, RAIL_HEIGHT, railsOf, rimOf, shadeOf, VERGE_SHADE, type Span } from './decks'
import { edgesOf } from './edges'
import { beam, facet, raised } from './masonry'
import { pier, type Parts } from './parts'
import { planked, within, WOOD } from './planks'

/** From the middle of a lane to the rail, along a row of hexes. */
const VERGE = 0.95
/** In hexes: a flight levels out a little beyond its head. */
const REACH = 1.45
const FAN = 1.1
/** The curve would otherwise bury the route, which climbs in a straight line. */
const SETBACK = 0.16
const TREADS = 12
/** Where the rails bend, as shares of a flight. */
const JOINTS = [0, 0.3, 0.55, 0.78, 1]

/** A line across the bridge, from rail to rail. */
type Row = [Place, Place]

/** From the foot of one flight to the foot of the other. Each runs between the centres of two rows, as walkers do. */
export function rowsOf(deck: readonly Hex[]): [foot: Row, head: Row, head: Row, foot: Row] {
  const across = (first: number): Row => {
    const [left, right] = [placeOf(required(deck.at(first))), placeOf(required(deck.at(first + 1)))]
    return [placeBetween(left, right, -VERGE / HEX_WIDTH), placeBetween(right, left, -VERGE / HEX_WIDTH)]
  }
  const [near, far] = [across(0), across(-2)]
  const footOf = (head: Row, other: Row): Row => {
    const down = (at: Place): Place => stepTowards(atHeight(at, 0), yawTowards(other[0], head[0]), HEX_WIDTH)
    return [down(head[0]), down(head[1])]
  }
  return [footOf(near, far), near, far, footOf(far, near)]
}

/** A row `share` of the way up a flight, which rounds into the deck like a drum bridge's. */
function rowOn(foot: Row, head: Row, share: number, risen = share): Row {
  // The rows cross the way at a slant. The lower steps fan out, to meet a walker more squarely.
  const slant = Math.cos(yawTowards(foot[0], foot[1]) - yawTowards(foot[0], head[0]))
  const end = (side: 0 | 1): Place => {
    const along = share * REACH + (SETBACK + (0.5 - side) * slant * FAN) * (1 - share)
    return atHeight(placeBetween(foot[side], head[side], along), head[0].y * Math.sin((risen * Math.PI) / 2))
  }
  return [end(0), end(1)]
}

/** One layer thick, like the deck, for when it is seen through. */
function stepsOf(foot: Row, head: Row): Piece[] {
  const edge = (step: number, risen: number): Row => rowOn(foot, head, step / TREADS, risen / TREADS)
  const twoSided = (from: Row, to: Row, shade: number): Piece[] => {
    const corners = [...from, ...to.toReversed()]
    return [corners, corners.toReversed()].map((face) => facet(face, mix(WOOD.dark, WOOD.pale, shade), 0.6))
  }
  return Array.from({ length: TREADS }, (_, step) => [
    ...twoSided(edge(step, step), edge(step, step + 1), 0.15),
    ...twoSided(edge(step, step + 1), edge(step + 1, step + 1), 0.55 + (step % 2) * 0.1),
  ]).flat()
}

const through = (places: readonly Place[]): Span[] =>
  places.slice(1).map((to, index) => ({ from: required(places[index]), to }))

/** One arched rib from pier to pier. */
const ribOf = (from: Place, to: Place): Piece[] =>
  through(
    Array.from({ length: 9 }, (_, joint) =>
      raised(placeBetween(from, to, joint / 8), -0.25 - 1.5 * (joint / 4 - 1) ** 2),
    ),
  ).map((span) => beam(span.from, span.to, 0.13, LACQUER, 0.2))

/** A level deck, with a curved flight of steps as wide as itself at either end. */
export function bridge({ tiles }: Cover): Parts {
  const [nearFoot, nearHead, farHead, farFoot] = rowsOf(tiles)
  const [near, far] = [rowOn(nearFoot, nearHead, 1), rowOn(farFoot, farHead, 1)]
  const sides = [0, 1] as const
  const spans = sides.flatMap((side) =>
    through([
      ...JOINTS.map((share) => rowOn(nearFoot, nearHead, share)[side]),
      ...[1 / 3, 2 / 3].map((share) => placeBetween(near[side], far[side], share)),
      ...JOINTS.map((share) => rowOn(farFoot, farHead, share)[side]).reverse(),
    ]),
  )
  const boards = (at: Hex, shade: number): Piece[] => {
    const corners = edgesOf(at).map(({ from }) => from)
    return planked(within(corners, [...near, ...far.toReversed()]), yawTowards(near[0], near[1]) + Math.PI / 2, shade)
  }
  const verges = clearOf(distinctHexes(tiles.flatMap(neighboursOf)), tiles)
  return {
    pieces: [
      ...rimOf(spans, LACQUER),
      ...railsOf(spans, LACQUER, (at) => at.y === 0 || [...near, ...far].some((end) => groundDistance(end, at) < 0.01)),
      ...[...near, ...far].flatMap(pier),
      ...sides.flatMap((side) => ribOf(near[side], far[side])),
      ...stepsOf(nearFoot, nearHead),
      ...stepsOf(farFoot, farHead),
      ...tiles.flatMap((at) => boards(at, shadeOf(at))),
      ...verges.flatMap((at) => boards(at, VERGE_SHADE)),
    ],
    canopies: [],
    lanterns: [...rowOn(nearFoot, nearHead, 0), ...rowOn(farFoot, farHead, 0)].map((at) =>
      raised(at, RAIL_HEIGHT + 0.36),
    ),
  }
}
