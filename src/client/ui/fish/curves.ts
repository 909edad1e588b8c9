import { required } from '../../../lib/required'

export type Row = readonly number[]

/** Reads `'1 2, 3 4'` as rows of numbers. */
export const rowsOf = (text: string): Row[] => text.split(',').map((row) => row.trim().split(/\s+/).map(Number))

/** Numbers for a path, to a tenth. */
export const at = (...values: number[]): string => values.map((value) => Math.round(value * 10) / 10).join(' ')

/** `count` rows along a Catmull-Rom spline through the given ones. */
export function spline(rows: readonly Row[], count: number): Row[] {
  return Array.from({ length: count }, (_, index) => {
    const place = (index / (count - 1)) * (rows.length - 1)
    const span = Math.min(Math.floor(place), rows.length - 2)
    const t = place - span
    return required(rows[span]).map((b, column) => {
      const c = required(rows[span + 1]?.[column])
      const a = rows[span - 1]?.[column] ?? 2 * b - c
      const d = rows[span + 2]?.[column] ?? 2 * c - b
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2
    })
  })
}

/** A place on a spine: its middle, its half-width, and the unit vector toward its belly. */
type Joint = Record<'x' | 'y' | 'r' | 'nx' | 'ny', number>

/** A spine is rows of `x y half-width`, from the tail to the head. */
export function jointsOf(spine: string, perSpan = 8): Joint[] {
  const rows = rowsOf(spine)
  const points = spline(rows, (rows.length - 1) * perSpan + 1)
  return points.map((point, index) => {
    const [x = 0, y = 0, r = 0] = point
    const [x0 = 0, y0 = 0] = points[index - 1] ?? point
    const [x1 = 0, y1 = 0] = points[index + 1] ?? point
    const length = Math.hypot(x1 - x0, y1 - y0)
    return { x, y, r, nx: (y0 - y1) / length, ny: (x1 - x0) / length }
  })
}

/** The shape round a spine, or the strip of it between two levels, from -1 at the back to 1 at the belly. */
export function tube(spine: string, from = -1, to = 1): string {
  const joints = jointsOf(spine)
  const side = (level: number): string[] =>
    joints.map(({ x, y, r, nx, ny }) => at(x + nx * r * level, y + ny * r * level))
  return `M${side(from).join(' ')}A.1 .1 0 0 1 ${side(to).reverse().join('L')}Z`
}
