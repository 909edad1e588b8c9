/** Axial coordinates of a pointy-top hex; `z` is its level, 0 on a flat map. */
export interface Hex {
  readonly q: number
  readonly r: number
  readonly z: number
}

/** A place on the ground plane, in the units that speeds are given in. */
export interface Point {
  readonly x: number
  readonly y: number
}

export const HEX_SIZE = 20
const SQRT_3 = Math.sqrt(3)
/** The distance between the centres of two neighbours. */
export const HEX_SPACING = HEX_SIZE * SQRT_3

/** Turns −0, which would not survive JSON, into 0. It keeps integers out of floats too, or V8 would box those of every hex. */
const plain = (value: number): number => ((value | 0) === value ? value | 0 : value)

export const hex = (q: number, r: number, z = 0): Hex => ({ q: plain(q), r: plain(r), z: plain(z) })

export const ORIGIN = hex(0, 0)

/** The six neighbours' offsets, in order around the hex. */
export const DIRECTIONS: readonly Hex[] = [hex(1, 0), hex(1, -1), hex(0, -1), hex(-1, 0), hex(-1, 1), hex(0, 1)]

/** A small integer that identifies a hex within 127 of the origin, for maps and sets. */
export const hexKey = ({ q, r, z }: Hex): number => ((z + 1) << 16) | ((q + 128) << 8) | (r + 128)

/** Each hex once, in the order of first appearance. */
export const distinctHexes = (hexes: readonly Hex[]): Hex[] => [
  ...new Map(hexes.map((at) => [hexKey(at), at])).values(),
]

export const sameHex = (a: Hex, b: Hex): boolean => a.q === b.q && a.r === b.r && a.z === b.z

export const stepFrom = (from: Hex, direction: Hex, steps = 1): Hex =>
  hex(from.q + direction.q * steps, from.r + direction.r * steps, from.z)

export const neighboursOf = (centre: Hex): Hex[] => DIRECTIONS.map((direction) => stepFrom(centre, direction))

/** Turned about the origin by sixths of a full turn, either way. */
export function turned({ q, r, z }: Hex, sixths: number): Hex {
  for (let left = ((sixths % 6) + 6) % 6; left > 0; left--) [q, r] = [-r, q + r]
  return hex(q, r, z)
}

/** Steps between two hexes as seen from above. */
export function hexDistance(a: Hex, b: Hex): number {
  const dq = a.q - b.q
  const dr = a.r - b.r
  return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2
}

export function hexesWithin(centre: Hex, radius: number): Hex[] {
  const hexes: Hex[] = []
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++) {
      hexes.push(hex(centre.q + q, centre.r + r, centre.z))
    }
  }
  return hexes
}

/** The hexes strictly between two that share an axis and a level; undefined if they share none. */
export function hexesBetween(a: Hex, b: Hex): Hex[] | undefined {
  const dq = b.q - a.q
  const dr = b.r - a.r
  if (a.z !== b.z || (dq !== 0 && dr !== 0 && dq !== -dr)) return undefined
  const direction = hex(Math.sign(dq), Math.sign(dr))
  return Array.from({ length: hexDistance(a, b) - 1 }, (_, index) => stepFrom(a, direction, index + 1))
}

export const centreOf = ({ q, r }: Hex): Point => ({ x: HEX_SPACING * (q + r / 2), y: HEX_SIZE * 1.5 * r })

/** The hex that contains a point. */
export function hexAt({ x, y }: Point, z = 0): Hex {
  const r = y / (HEX_SIZE * 1.5)
  const q = x / HEX_SPACING - r / 2
  const s = -q - r
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)]
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)]
  if (offQ > offR && offQ > offS) return hex(-nearR - nearS, nearR, z)
  return offR > offS ? hex(nearQ, -nearQ - nearS, z) : hex(nearQ, nearR, z)
}

export function pointDistance(a: Point, b: Point): number {
  const dx = a.x - b.x
  const dy = a.y - b.y
  return Math.sqrt(dx * dx + dy * dy)
}
