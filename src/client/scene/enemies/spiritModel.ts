import { Vector3, type BufferGeometry, type Vector3Tuple } from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import type { DyedSolid } from '../../ui/spirits/dress'
import { mix } from '../draw/rgb'
import { joined, piece, swinging, type Piece } from '../draw/sculpt'

/** Spirits shine a little by themselves, which sets them apart from the cut stone of the towers. */
const SPECTRAL_GLOW = 0.5

function rounded(shape: BufferGeometry): BufferGeometry {
  const merged = mergeVertices(shape.deleteAttribute('normal'))
  merged.computeVertexNormals()
  return merged
}

function pieceOf({ corners, swung, colour, round, glowing }: DyedSolid): Piece {
  const points = corners.map((corner) => new Vector3(...corner))
  const hull = new ConvexGeometry(points)
  const paint = [mix(colour, '#3a1c58', glowing ? 0.12 : 0.25), colour] as const
  const made = piece(round ? rounded(hull) : hull, paint, { glow: glowing ? 1 : SPECTRAL_GLOW, smooth: round })
  if (!swung) return made

  return swinging(made, (vertex): Vector3Tuple => {
    const to = swung[points.findIndex((point) => point.distanceToSquared(vertex) < 1e-8)]
    return to ? new Vector3(...to).sub(vertex).toArray() : [0, 0, 0]
  })
}

export const spiritModel = (solids: readonly DyedSolid[]): Piece => joined(...solids.map(pieceOf))
