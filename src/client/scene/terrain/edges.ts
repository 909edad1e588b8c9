import { LEVELS } from '../../../content/worlds'
import { distinctHexes, hex, hexKey, sameHex, type Hex } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import { onLevel } from '../../../rules/map/layout'
import type { Stair } from '../../../rules/map/terrain'
import { atHeight, floorOf, groundDistance, HEX_WIDTH, hexUnder, placeOf, stepTowards, type Place } from '../space'

export const SIXTH = FULL_TURN / 6

/** A side of a hex. Seen from outside, it runs from left to right. */
export interface Edge {
  owner: Hex
  /** The neighbour across it, on the same level. */
  beyond: Hex
  /** Outward. */
  yaw: number
  from: Place
  to: Place
  /** The stair that crosses it. */
  stair: Stair | undefined
}

/** A test of whether a hex lies on, over or under one of these. */
export function amongColumns(hexes: readonly Hex[]): (at: Hex) => boolean {
  const keys = new Set(onLevel(hexes, LEVELS.ground).map(hexKey))
  return ({ q, r }) => keys.has(hexKey(hex(q, r)))
}

/** An edge that a stair crosses is halfway to the other level, so the slope runs from centre to centre as walkers do. */
export function edgesOf(owner: Hex, stairs: readonly Stair[] = []): Edge[] {
  const centre = placeOf(owner)
  const sides = Array.from({ length: 6 }, (_, side) => {
    const yaw = (side + 0.5) * SIXTH
    const { q, r } = hexUnder(stepTowards(centre, yaw, HEX_WIDTH))
    const joins = (near: Hex, far: Hex): boolean => sameHex(near, owner) && far.q === q && far.r === r
    const stair = stairs.find(({ low, high }) => joins(low, high) || joins(high, low))
    return { owner, beyond: hex(q, r, owner.z), yaw, stair }
  })
  const corner = (index: number): Place => {
    const stair = sides[index % 6]?.stair ?? sides[(index + 5) % 6]?.stair
    const height = stair ? (floorOf(stair.low.z) + floorOf(stair.high.z)) / 2 : centre.y
    return atHeight(stepTowards(centre, index * SIXTH, 1), height)
  }
  return sides.map((side, index) => ({ ...side, from: corner(index), to: corner(index + 1) }))
}

/** The edges round some hexes, without those between them. */
export function outlineOf(hexes: readonly Hex[], stairs: readonly Stair[] = []): Edge[] {
  const isInside = amongColumns(hexes)
  return hexes.flatMap((at) => edgesOf(at, stairs)).filter(({ beyond }) => !isInside(beyond))
}

export const follows = (first: Edge, second: Edge): boolean => groundDistance(first.to, second.from) < 0.01

/** The two ends of each unbroken run of edges. */
function runsOf(edges: readonly Edge[]): [from: Place, to: Place][] {
  const endOf = (edge: Edge): Place => {
    const next = edges.find((other) => follows(edge, other))
    return next ? endOf(next) : edge.to
  }
  return edges.filter((edge) => !edges.some((other) => follows(other, edge))).map((edge) => [edge.from, endOf(edge)])
}

/** The left and right ends of the threshold at each mouth, as seen from outside. */
export function thresholdsOf(stairs: readonly Stair[]): [left: Place, right: Place][] {
  const edges = distinctHexes(stairs.map(({ low }) => low)).flatMap((at) => edgesOf(at, stairs))
  return runsOf(edges.filter(({ stair }) => stair))
}
