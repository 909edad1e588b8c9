import { sameHex, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Stair } from '../../../rules/map/terrain'
import { piece, type Piece } from '../draw/sculpt'
import { ball, block } from '../draw/shapes'
import { PALETTE } from '../palette'
import { placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import { amongColumns, edgesOf, follows, outlineOf } from './edges'
import { beam, post, raised, tupleOf, type Paint } from './masonry'
import { planked } from './planks'

export const LACQUER = ['#c0302a', PALETTE.vermilion] as const
export const RAIL_HEIGHT = 0.55

/** A straight length of a deck's side. It may cut across the `notch` between two hexes. */
export interface Span {
  from: Place
  to: Place
  notch?: Place
}

/** The sides of a deck, but for where it leads on: by a stair, or to one of the `others`. */
export function spansOf(deck: readonly Hex[], others: readonly Hex[], stairs: readonly Stair[]): Span[] {
  const leadsOn = amongColumns(others)
  const edges = outlineOf(deck, stairs).filter(({ stair, beyond }) => !stair && !leadsOn(beyond))
  return edges.flatMap((edge) => {
    const others = edges.filter(({ owner }) => !sameHex(owner, edge.owner))
    if (others.some((other) => follows(other, edge))) return []
    const next = others.find((other) => follows(edge, other))
    return next ? { from: edge.from, to: next.to, notch: edge.to } : { from: edge.from, to: edge.to }
  })
}

/** Each corner of the spans once. */
export const cornersOf = (spans: readonly Span[]): Place[] => [
  ...new Map(
    spans.flatMap(({ from, to }) => [from, to]).map((at) => [[at.x, at.z].map((n) => Math.round(n * 9.1)).join(), at]),
  ).values(),
]

/** Neighbours differ a little in shade, so that the hexes can be told apart. */
export const shadeOf = ({ q, r }: Hex): number => ((((q - r) % 3) + 3) % 3) * 0.06 + 0.42
export const VERGE_SHADE = 0.36

export function boardsOf(deck: readonly Hex[], spans: readonly Span[], stairs: readonly Stair[]): Piece[] {
  const side = required(spans.find(({ notch }) => notch))
  const yaw = yawTowards(side.from, side.to)
  const sectors = deck.flatMap((at) => edgesOf(at, stairs))
  return [
    ...sectors.flatMap(({ owner, from, to }) => planked([placeOf(owner), from, to], yaw, shadeOf(owner))),
    ...spans.flatMap(({ from, to, notch }) => (notch ? planked([from, to, notch], yaw, VERGE_SHADE) : [])),
  ]
}

/** The beams round a deck. */
export const rimOf = (spans: readonly Span[], paint: Paint): Piece[] =>
  spans.map(({ from, to }) => beam(raised(from, -0.1), raised(to, -0.1), 0.14, paint, 0.26))

/** The corners that `isNewel` picks have a stout post with a brass finial. */
export function railsOf(spans: readonly Span[], paint: Paint, isNewel: (at: Place) => boolean = () => true): Piece[] {
  return [
    ...spans.flatMap(({ from, to }) => [
      beam(raised(from, RAIL_HEIGHT), raised(to, RAIL_HEIGHT), 0.1, paint),
      beam(raised(from, RAIL_HEIGHT / 2), raised(to, RAIL_HEIGHT / 2), 0.05, paint),
      ...[from, placeBetween(from, to, 0.5)].map((at) => post(at, at.y + RAIL_HEIGHT, 0.06, paint)),
    ]),
    ...cornersOf(spans)
      .filter(isNewel)
      .flatMap((at) => [
        post(raised(at, -0.2), at.y + RAIL_HEIGHT + 0.12, 0.15, paint),
        piece(ball(0.11, 5), PALETTE.brass, { at: tupleOf(raised(at, RAIL_HEIGHT + 0.2)), glow: 0.7 }),
      ]),
  ]
}

const TREADS = 8

/** Steps from the centre of one hex to the centre of the other. */
export function flightOf({ low, high }: Stair, tread: Paint, stringer: Paint): Piece[] {
  const [foot, head] = [placeOf(low), placeOf(high)]
  const yaw = yawTowards(foot, head)
  const rise = (head.y - foot.y) / TREADS
  const steps = Array.from({ length: TREADS }, (_, step) => {
    const at = raised(placeBetween(foot, head, (step + 0.5) / TREADS), -rise * 0.9)
    return piece(block(1, rise, 0.3), tread, { at: tupleOf(at), turn: [0, yaw, 0], glow: 0.3 })
  })
  const beside = (at: Place, side: number): Place => stepTowards(at, yaw + Math.PI / 2, side * 0.54)
  return [
    ...steps,
    ...[-1, 1].map((side) => beam(beside(foot, side), beside(raised(head, -0.1), side), 0.1, stringer, 0.3)),
  ]
}
