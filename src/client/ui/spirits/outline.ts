import type { Point } from '../../../lib/hex'

/** Half of the convex hull of points that are sorted along x, without its last corner. */
function halfHull(points: readonly Point[]): Point[] {
  const hull: Point[] = []
  const hollows = ({ x, y }: Point): boolean => {
    const [a, b] = hull.slice(-2)
    return a !== undefined && b !== undefined && (b.x - a.x) * (y - a.y) <= (b.y - a.y) * (x - a.x)
  }
  for (const point of points) {
    while (hollows(point)) hull.pop()
    hull.push(point)
  }
  return hull.slice(0, -1)
}

const written = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`

/** An SVG path drawn tight round some points. A round one curves past the corners. */
export function outline(points: readonly Point[], round = false): string {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y)
  const hull = [...halfHull(sorted), ...halfHull(sorted.reverse())]
  if (!round) return `M${hull.map(written).join('L')}z`

  const curves = hull.map((corner, index) => {
    const next = hull[(index + 1) % hull.length] ?? corner
    return { corner: written(corner), end: written({ x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 }) }
  })
  return `M${curves.at(-1)?.end}${curves.map(({ corner, end }) => `Q${corner} ${end}`).join('')}z`
}
