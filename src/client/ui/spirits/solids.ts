import { FULL_TURN } from '../../../lib/maths'

// A spirit is described once, as a heap of convex solids. The board wraps each in a mesh and a portrait in an outline,
// so the two always match, and the panels need no 3D library. y is up, and everything faces +z.

export type Vec = readonly [x: number, y: number, z: number]

/** A colour, or one of the two colours of whoever wears the part. */
export type Dye = 'main' | 'trim' | `#${string}`

export interface Solid {
  dye: Dye
  /** It is whatever these corners enclose. */
  corners: readonly Vec[]
  /** Where the corners are at the height of a stride or a wingbeat. */
  swung?: readonly Vec[]
  round?: boolean
  glowing?: boolean
}

export type Part = readonly Solid[]

export const INK = '#1b1230'
export const WHITE = '#ffffff'
export const BONE = '#fff4dc'
export const GOLD = '#f0c04c'
export const RED = '#f0482e'
export const DARK = '#5c4878'

const SHEET_THICKNESS = 0.012

export const shifted = ([x, y, z]: Vec, [dx, dy, dz]: Vec, times = 1): Vec => [
  x + dx * times,
  y + dy * times,
  z + dz * times,
]

function squareTo([ax, ay, az]: Vec, [bx, by, bz]: Vec): Vec {
  const across: Vec = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
  return shifted([0, 0, 0], across, 1 / Math.hypot(...across))
}

function circle(centre: Vec, radius: number, sides: number, u: Vec = [1, 0, 0], v: Vec = [0, 0, 1]): Vec[] {
  return Array.from({ length: radius === 0 ? 1 : sides }, (_, side) => {
    const angle = (side * FULL_TURN) / sides
    return shifted(shifted(centre, u, Math.sin(angle) * radius), v, Math.cos(angle) * radius)
  })
}

/** Small things get few sides, since a wave draws dozens of each. */
const sidesFor = (radius: number): number => (radius > 0.2 ? 10 : radius > 0.06 ? 6 : 4)

/** A ball, or an egg with a radius for each axis. */
export function blob(dye: Dye, at: Vec, radius: number | Vec): Part {
  const [wide, tall, deep] = typeof radius === 'number' ? [radius, radius, radius] : radius
  const sides = sidesFor(Math.max(wide, tall, deep)) + 2
  const rings = sides / 2
  const corners = Array.from({ length: rings + 1 }, (_, ring) => {
    const angle = (ring * Math.PI) / rings
    const centre = shifted(at, [0, tall, 0], Math.cos(angle))
    return circle(centre, ring % rings === 0 ? 0 : Math.sin(angle), sides, [wide, 0, 0], [0, 0, deep])
  }).flat()
  return [{ dye, corners, round: true }]
}

/** A cylinder, or with a tip of 0 a cone. */
export function rod(dye: Dye, from: Vec, to: Vec, radius: number, tip = radius): Part {
  const along = shifted(to, from, -1)
  const u = squareTo(along, along[0] === 0 && along[2] === 0 ? [0, 0, 1] : [0, 1, 0])
  const v = squareTo(along, u)
  const sides = sidesFor(Math.max(radius, tip))
  return [{ dye, corners: [...circle(from, radius, sides, u, v), ...circle(to, tip, sides, u, v)] }]
}

/** Rods end to end, which thin evenly from the root to the tip. */
export function strand(dye: Dye, [root, tip]: readonly [number, number], ...joints: Vec[]): Part {
  const radiusAt = (joint: number): number => root + ((tip - root) * joint) / (joints.length - 1)
  return joints.flatMap((from, joint) => {
    const to = joints[joint + 1]
    return to ? rod(dye, from, to, radiusAt(joint), radiusAt(joint + 1)) : []
  })
}

/** A flat shape with no hollows: a wing, a fin, a piece of paper. */
export function sheet(dye: Dye, a: Vec, b: Vec, c: Vec, ...more: Vec[]): Part {
  const normal = squareTo(shifted(b, a, -1), shifted(c, a, -1))
  const face = (side: number): Vec[] => [a, b, c, ...more].map((at) => shifted(at, normal, side * SHEET_THICKNESS))
  return [{ dye, corners: [...face(1), ...face(-1)] }]
}

/** `reach` is from its centre to its sides. */
export function box(dye: Dye, at: Vec, [x, y, z]: Vec): Part {
  const corners = [-x, x].flatMap((dx) => [-y, y].flatMap((dy) => [-z, z].map((dz) => shifted(at, [dx, dy, dz]))))
  return [{ dye, corners }]
}

/** A profile with no hollows, spun about the y axis. */
export const lathe = (dye: Dye, ...profile: (readonly [radius: number, height: number])[]): Part => [
  { dye, corners: profile.flatMap(([radius, height]) => circle([0, height, 0], radius, 10)) },
]

/** Lies flat about the y axis. */
export function hoop(dye: Dye, radius: number, thickness: number, height = 0): Part {
  const joints = circle([0, height, 0], radius, 10)
  return strand(dye, [thickness, thickness], ...joints, ...joints.slice(0, 1))
}
