import { BufferGeometry, Float32BufferAttribute } from 'three'
import { groundDistance, placeOf, stepTowards, type Place } from '../space'
import { edgesOf, outlineOf, type Edge } from './edges'
import { fanOf } from './masonry'
import type { Course } from './planRiver'

/** Below the tiles of its level. */
export const WATER_LEVEL = -0.3
/** How far out a fall has come, by how far it has dropped: a parabola, drawn in straight lengths. */
const ARC = [0, 0.03, 0.12, 0.3, 0.6, 1]
const SPILL = { depth: 15, reach: 2.6 }

/** Position; then along and across the flow; foam, steepness and opacity. */
type Vertex = number[]

export function waterShapeOf({ water, yaw, falls, spills }: Course): BufferGeometry {
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)]
  const vertex = ({ x, y, z }: Place, foam: number, steep = 0, opacity = 1): Vertex => {
    return [x, y + WATER_LEVEL, z, x * sin + z * cos - y * 0.3, x * cos - z * sin, foam, steep, opacity]
  }
  const shore = outlineOf(water).map(({ from }) => from)
  const foamAt = (at: Place): number => {
    const plunge = Math.min(...falls.map(({ from }) => groundDistance(from, at)))
    return Math.max(shore.some((corner) => groundDistance(corner, at) < 0.01) ? 0.62 : 0, 1 - plunge / (at.y ? 1.5 : 4))
  }
  const surface = water
    .flatMap((at) => edgesOf(at))
    .flatMap(({ owner, from, to }) => [placeOf(owner), from, to].map((at) => vertex(at, foamAt(at))))

  const sheet = ({ from, to }: Edge, depth: number, reach: number, fades: boolean): Vertex[] =>
    ARC.slice(1).flatMap((lower, index) => {
      const dropped = (corner: Place, share = 0): Vertex =>
        vertex(stepTowards(corner, yaw, Math.sqrt(share) * reach, -share * depth), 0.6, 1, fades ? 1 - share : 1)
      return fanOf([dropped(from, lower), dropped(to, lower), dropped(to, ARC[index]), dropped(from, ARC[index])])
    })
  const vertices = [
    ...surface,
    ...falls.flatMap((edge) => sheet(edge, edge.from.y, 0.7, false)),
    ...spills.flatMap((edge) => sheet(edge, SPILL.depth, SPILL.reach, true)),
  ]
  const attribute = (first: number, size: number): Float32BufferAttribute =>
    new Float32BufferAttribute(
      vertices.flatMap((numbers) => numbers.slice(first, first + size)),
      size,
    )
  return new BufferGeometry()
    .setAttribute('position', attribute(0, 3))
    .setAttribute('uv', attribute(3, 2))
    .setAttribute('state', attribute(5, 3))
}
