import { BufferAttribute, BufferGeometry, Euler, Matrix4, Quaternion, Vector3, type Vector3Tuple } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { FULL_TURN } from '../../../lib/maths'
import { required } from '../../../lib/required'
import { blend } from './rgb'

/** A painted part of a model, or several joined. */
export type Piece = BufferGeometry

export interface Placing {
  at?: Vector3Tuple
  /** About x, y and z, in radians; y is applied last. */
  turn?: Vector3Tuple
  size?: number | Vector3Tuple
}

interface Finish extends Placing {
  /** At 1 the piece shines by itself, whatever the light. */
  glow?: number
  /** At 1 it glitters like a cut gem. */
  sparkle?: number
  /** Keeps the shape's rounded normals; otherwise every face is flat. */
  smooth?: boolean
}

/** One colour, or a gradient from the bottom of the shape to its top. */
type Paint = string | readonly [bottom: string, top: string]

function setPerVertex(piece: Piece, name: string, size: number, valueAt: (vertex: Vector3) => readonly number[]): void {
  const positions = piece.getAttribute('position')
  const values = new Float32Array(positions.count * size)
  const vertex = new Vector3()
  for (let i = 0; i < positions.count; i++) values.set(valueAt(vertex.fromBufferAttribute(positions, i)), i * size)
  piece.setAttribute(name, new BufferAttribute(values, size))
}

export function moved(piece: Piece, { at = [0, 0, 0], turn = [0, 0, 0], size = 1 }: Placing): Piece {
  const scale = typeof size === 'number' ? new Vector3().setScalar(size) : new Vector3(...size)
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, 'YXZ'))
  return piece.applyMatrix4(new Matrix4().compose(new Vector3(...at), rotation, scale))
}

export function piece(shape: BufferGeometry, paint: Paint, finish: Finish = {}): Piece {
  const { glow = 0, sparkle = 0, smooth = false } = finish
  const made = shape.index ? shape.toNonIndexed() : shape
  made.deleteAttribute('uv')
  if (!smooth) made.computeVertexNormals()

  made.computeBoundingBox()
  const { min, max } = required(made.boundingBox ?? undefined)
  const [bottom, top] = typeof paint === 'string' ? [paint, paint] : paint
  setPerVertex(made, 'paint', 3, ({ y }) => blend(bottom, top, (y - min.y) / (max.y - min.y || 1)).toArray())
  setPerVertex(made, 'finish', 2, () => [glow, sparkle])
  made.setAttribute('swing', new BufferAttribute(new Float32Array(made.getAttribute('position').count * 3), 3))
  return moved(made, finish)
}

export const joined = (...pieces: Piece[]): Piece => mergeGeometries(pieces)

/** Lets a piece swing: each vertex moves by this much when its figure is fully swung. */
export function swinging(piece: Piece, reach: (vertex: Vector3) => Vector3Tuple): Piece {
  setPerVertex(piece, 'swing', 3, reach)
  return piece
}

/** Pieces spread evenly round the y axis, each made as if it were the one at +z. */
export const around = (count: number, make: (index: number) => Piece): Piece =>
  joined(...Array.from({ length: count }, (_, index) => make(index).rotateY((index * FULL_TURN) / count)))

/** A left and a right piece; `side` is −1 or 1. */
export const paired = (make: (side: number) => Piece): Piece => joined(make(-1), make(1))
