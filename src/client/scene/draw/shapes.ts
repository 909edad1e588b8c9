import {
  BoxGeometry,
  CircleGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  Object3D,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three'
import { chance } from '../noise'

// Shapes that stand do so on y = 0. Balls, rocks and hoops are centred on the origin.

export const QUARTER_TURN = Math.PI / 2

export const block = (width: number, height: number, depth = width): BufferGeometry =>
  new BoxGeometry(width, height, depth).translate(0, height / 2, 0)

export const column = (bottom: number, top: number, height: number, sides = 6): BufferGeometry =>
  new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0)

/** A profile of radii and heights, from the bottom up, spun about the y axis. */
export function turned(sides: number, ...profile: (readonly [radius: number, height: number])[]): BufferGeometry {
  const points = profile.map(([radius, height]) => new Vector2(radius, height))
  return new LatheGeometry(points, sides)
}

/** A polygon that faces up, with a corner at +z. */
export const flat = (radius: number, sides: number): BufferGeometry =>
  new CircleGeometry(radius, sides, -QUARTER_TURN).rotateX(-QUARTER_TURN)

export const spike = (radius: number, height: number, sides = 4): BufferGeometry =>
  new CylinderGeometry(0, radius, height, sides, 1, true).translate(0, height / 2, 0)

export const ball = (radius: number, sides = 8): BufferGeometry =>
  new SphereGeometry(radius, sides, Math.ceil(sides * 0.6))

/** Lies flat, like a ring on a table. */
export const hoop = (radius: number, thickness: number, sides = 14): BufferGeometry =>
  new TorusGeometry(radius, thickness, 4, sides).rotateX(QUARTER_TURN)

/** Pointed at both ends and widest at the shoulder. */
export const crystal = (radius: number, height: number, sides = 6): BufferGeometry =>
  turned(sides, [0, 0], [radius * 0.8, height * 0.22], [radius, height * 0.68], [0, height])

/** Pushes a shape's corners in and out; the same seed gives the same lumps. */
export function roughened(shape: BufferGeometry, seed: number, roughness = 0.36): BufferGeometry {
  const positions = shape.getAttribute('position')
  const vertex = new Vector3()
  for (let i = 0; i < positions.count; i++) {
    const { x, y, z } = vertex.fromBufferAttribute(positions, i)
    // Seeded by the corner and not the index, so that faces which share a corner stay joined.
    vertex.multiplyScalar(1 + roughness * (chance(seed, Math.round(x * 31.1 + y * 57.3 + z * 83.7)) - 0.5))
    positions.setXYZ(i, vertex.x, vertex.y, vertex.z)
  }
  return shape
}

/** A lumpy boulder. */
export const rock = (radius: number, seed: number): BufferGeometry =>
  roughened(new IcosahedronGeometry(), seed).scale(radius, radius, radius)

/** A four-sided roof with upturned eaves, square to the axes. */
export const pagodaRoof = (reach: number, height: number): BufferGeometry =>
  turned(4, [0, 0], [reach * 0.9, 0], [reach, height * 0.16], [reach * 0.45, height * 0.45], [0, height]).rotateY(
    Math.PI / 4,
  )

/** A jeweller's cut with its girdle at y = 0. Each ring of corners is half a step round from the last. */
export function brilliant(sides: number, radius: number, depth: number, height: number): BufferGeometry {
  const shape = turned(
    sides,
    [0, -depth],
    [radius * 0.6, -depth * 0.5],
    [radius, 0],
    [radius * 0.62, height],
    [0, height],
  )
  const positions = shape.getAttribute('position')
  const vertex = new Vector3()
  for (let i = 0; i < positions.count; i++) {
    const { x, y, z } = vertex
      .fromBufferAttribute(positions, i)
      .applyAxisAngle(Object3D.DEFAULT_UP, ((i % 5) * Math.PI) / sides)
    positions.setXYZ(i, x, y, z)
  }
  return shape
}
