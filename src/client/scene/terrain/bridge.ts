import { distinctHexes, neighboursOf, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import type { Piece } from '../draw/sculpt'
import { atHeight, HEX_WIDTH, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { cornersOf, LACQUER, RAIL_HEIGHT, railsOf, rimOf, shadeOf, VERGE_SHADE, type Span } from './decks'
import { edgesOf } from './edges'
import { beam, facet, raised } from './masonry'
import { pier, type Parts } from './parts'
import { planked, within, WOOD } from './planks'

/** From the middle of a lane to the rail, along a row of hexes. */
const VERGE = 2 / Math.sqrt(3)
const BAYS = 3
const TREADS = 8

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

/** One layer thick, like the deck, for when it is seen through. */
function stepsOf(foot: Row, head: Row): Piece[][] {
  const edge = (step: number, risen: number): Place[] =>
    ([0, 1] as const).map((side) =>
      atHeight(placeBetween(foot[side], head[side], step / TREADS), (head[0].y * risen) / TREADS + 0.02),
    )
  const twoSided = (corners: Place[], colour: string): Piece[] =>
    [corners, corners.toReversed()].map((face) => facet(face, colour, 0.6))
  return Array.from({ length: TREADS }, (_, step) => [
    ...twoSided([...edge(step, step), ...edge(step + 1, step).reverse()], WOOD.pale),
    ...twoSided([...edge(step + 1, step), ...edge(step + 1, step + 1).reverse()], WOOD.dark),
  ])
}

/** Knee braces, which make an arch of each bay. */
const braces = ({ from, to }: Span): Piece[] =>
  [from, to].map((end) =>
    beam(raised(end, -0.8), raised(placeBetween(end, placeBetween(from, to, 0.5), 0.8), -0.2), 0.09, LACQUER),
  )

/** A straight deck, with a flight of steps as wide as itself at either end. */
export function bridge({ tiles }: Cover): Parts {
  const [nearFoot, near, far, farFoot] = rowsOf(tiles)
  const sides = [0, 1] as const
  const bays = sides.flatMap((side) =>
    Array.from({ length: BAYS }, (_, bay) => ({
      from: placeBetween(near[side], far[side], bay / BAYS),
      to: placeBetween(near[side], far[side], (bay + 1) / BAYS),
    })),
  )
  const slopes = sides.flatMap((side) => [
    { from: nearFoot[side], to: near[side] },
    { from: far[side], to: farFoot[side] },
  ])
  const boards = (at: Hex, shade: number): Piece[] => {
    const corners = edgesOf(at).map(({ from }) => from)
    return planked(within(corners, [...near, ...far.toReversed()]), yawTowards(near[0], far[0]), shade)
  }
  const verges = clearOf(distinctHexes(tiles.flatMap(neighboursOf)), tiles)
  return {
    pieces: [
      ...rimOf([...bays, ...slopes], LACQUER),
      ...railsOf([...bays, ...slopes], LACQUER),
      ...cornersOf(bays).flatMap(pier),
      ...bays.flatMap(braces),
      ...[...stepsOf(nearFoot, near), ...stepsOf(farFoot, far)].flat(),
      ...tiles.flatMap((at) => boards(at, shadeOf(at))),
      ...verges.flatMap((at) => boards(at, VERGE_SHADE)),
    ],
    canopies: [],
    lanterns: [...nearFoot, ...farFoot].map((at) => raised(at, RAIL_HEIGHT + 0.36)),
  }
}
