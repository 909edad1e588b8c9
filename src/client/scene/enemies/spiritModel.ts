import { Vector3, type BufferGeometry, type Vector3Tuple } from 'three'
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { required } from '../../../lib/required'
import type { DyedSolid } from '../../ui/spirits/dress'
import { INK } from '../../ui/spirits/solids'
import { mix } from '../draw/rgb'
import { joined, piece, swinging, type Piece } from '../draw/sculpt'

/** Spirits shine by themselves, which sets them apart from the cut stone of the towers. */
const SPECTRAL_GLOW = 0.68
/** Solids with a smaller radius, such as eyes, get no outline. */
const OUTLINE = { width: 0.036, fromRadius: 0.19 }

function rounded(shape: BufferGeometry): BufferGeometry {
  const merged = mergeVertices(shape.clone().deleteAttribute('normal'))
  merged.computeVertexNormals()
  return merged
}

/** Swollen and turned inside out, so that only its far side shows, as a line of ink round the solid. */
function inked(smooth: BufferGeometry, centre: Vector3): Piece {
  const shell = smooth.clone()
  const [positions, normals] = [shell.getAttribute('position'), shell.getAttribute('normal')]
  for (let i = 0; i < positions.count; i++) {
    const vertex = new Vector3().fromBufferAttribute(positions, i)
    const outwards = vertex.clone().sub(centre).normalize().add(new Vector3().fromBufferAttribute(normals, i))
    positions.setXYZ(i, ...vertex.add(outwards.setLength(OUTLINE.width)).toArray())
  }
  shell.index?.array.reverse()
  return piece(shell, INK, { glow: 1 })
}

function piecesOf({ corners, swung, colour, round, glowing }: DyedSolid): Piece[] {
  const points = corners.map((corner) => new Vector3(...corner))
  const hull = new ConvexGeometry(points)
  hull.computeBoundingSphere()
  const { center, radius } = required(hull.boundingSphere ?? undefined)
  const paint = [mix(colour, '#5a2c88', glowing ? 0.1 : 0.24), mix(colour, '#ffffff', 0.14)] as const
  const outlined = radius >= OUTLINE.fromRadius
  const smooth = round || outlined ? rounded(hull) : hull
  const pieces = [
    ...(outlined ? [inked(smooth, center)] : []),
    piece(round ? smooth : hull, paint, { glow: glowing ? 1 : SPECTRAL_GLOW, smooth: round }),
  ]
  if (!swung) return pieces

  const reachOfNearestCorner = (vertex: Vector3): Vector3Tuple => {
    const distances = points.map((point) => point.distanceToSquared(vertex))
    const nearest = distances.indexOf(Math.min(...distances))
    return new Vector3(...required(swung[nearest])).sub(required(points[nearest])).toArray()
  }
  return pieces.map((made) => swinging(made, reachOfNearestCorner))
}

export const spiritModel = (solids: readonly DyedSolid[]): Piece => joined(...solids.flatMap(piecesOf))
