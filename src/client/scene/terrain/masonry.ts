import { BufferGeometry, Vector3, type Vector3Tuple } from 'three'
import type { Prop } from '../draw/bake'
import { joined, piece, type Piece } from '../draw/sculpt'
import { block, QUARTER_TURN } from '../draw/shapes'
import { atHeight, MIDDLE, type Place } from '../space'
import type { Edge } from './edges'

// Pieces that are made where they stand, to fit the map.

export type Paint = Parameters<typeof piece>[1]

export const tupleOf = ({ x, y, z }: Place): Vector3Tuple => [x, y, z]

export const raised = (at: Place, rise: number): Place => atHeight(at, at.y + rise)

/** A convex polygon's triangles, corner by corner. */
export const fanOf = <Corner>([first, ...rest]: readonly Corner[]): Corner[] =>
  first ? rest.slice(1).flatMap((_, index) => [first, ...rest.slice(index, index + 2)]) : []

/** It is seen from the side on which its corners run anticlockwise. */
export const facet = (corners: readonly Place[], paint: Paint, glow = 0): Piece =>
  piece(new BufferGeometry().setFromPoints(fanOf(corners).map((at) => new Vector3().copy(at))), paint, { glow })

/** Hangs from an edge, and faces out. */
export const skirt = ({ from, to }: Pick<Edge, 'from' | 'to'>, bottom: number, paint: Paint): Piece =>
  facet([atHeight(from, bottom), atHeight(to, bottom), raised(to, -0.05), raised(from, -0.05)], paint, 0.2)

export function beam(from: Place, to: Place, thickness: number, paint: Paint, height = thickness): Piece {
  const along = new Vector3().subVectors(to, from)
  const shape = block(thickness, along.length(), height).rotateX(QUARTER_TURN).lookAt(along)
  return piece(shape, paint, { at: tupleOf(from), glow: 0.35 })
}

export const post = (foot: Place, top: number, thickness: number, paint: Paint): Piece =>
  piece(block(thickness, top - foot.y), paint, { at: tupleOf(foot), glow: 0.35 })

export const inPlace = (pieces: Piece[]): Prop[] => [{ model: () => joined(...pieces), at: MIDDLE }]
