import { FULL_TURN } from '../../../lib/maths'
import { shifted, type Part, type Vec } from './solids'

/** Applied in the order size, roll, pitch, yaw, at. */
export interface Placing {
  at?: Vec
  size?: number
  roll?: number
  /** Positive lifts the nose. */
  pitch?: number
  yaw?: number
}

function turned(a: number, b: number, angle: number): [number, number] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return [a * cos - b * sin, a * sin + b * cos]
}

const mapped = (part: Part, move: (corner: Vec) => Vec): Part =>
  part.map((solid) => ({ ...solid, corners: solid.corners.map(move), swung: solid.swung?.map(move) }))

export const joined = (...parts: Part[]): Part => parts.flat()

export const placed = ({ at = [0, 0, 0], size = 1, roll = 0, pitch = 0, yaw = 0 }: Placing, ...parts: Part[]): Part =>
  mapped(parts.flat(), ([x, y, z]) => {
    ;[x, y] = turned(x, y, roll)
    ;[z, y] = turned(z, y, pitch)
    ;[z, x] = turned(z, x, yaw)
    return shifted(at, [x, y, z], size)
  })

/** With their mirror images on the other side. */
export const both = (...parts: Part[]): Part =>
  joined(
    ...parts,
    mapped(parts.flat(), ([x, y, z]) => [-x, y, z]),
  )

export const repeated = (count: number, make: (index: number) => Part): Part =>
  Array.from({ length: count }, (_, index) => make(index)).flat()

/** Spread evenly round the y axis, each made as if it were the one at +z. */
export const around = (count: number, make: (index: number) => Part): Part =>
  repeated(count, (index) => placed({ yaw: (index * FULL_TURN) / count }, make(index)))

/** Spread evenly like petals that face forwards, each made as if it were the top one. */
export const petals = (count: number, ...parts: Part[]): Part =>
  repeated(count, (index) => placed({ roll: (index * FULL_TURN) / count }, ...parts))

export const glowing = (...parts: Part[]): Part => parts.flat().map((solid) => ({ ...solid, glowing: true }))

/** Each corner moves by `reach` when its wearer is in full swing. */
export const swinging = (reach: (corner: Vec) => Vec, ...parts: Part[]): Part =>
  parts.flat().map((solid) => ({ ...solid, swung: solid.corners.map((corner) => shifted(corner, reach(corner))) }))

export const wagging = (...parts: Part[]): Part => swinging(([, , z]) => [z * 0.3, 0, 0], ...parts)

export const flapping = (...parts: Part[]): Part => both(swinging(([x]) => [0, x * 0.45, 0], ...parts))
