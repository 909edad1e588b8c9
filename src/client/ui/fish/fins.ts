import { lerp } from '../../../lib/maths'
import { required } from '../../../lib/required'
import type { Fin, Stroke } from './art'
import { at, jointsOf, rowsOf, spline, type Row } from './curves'

interface FinStyle {
  rays?: number
  /** How far the web bulges between two rays, against the gap. Below zero it sags, and leaves spines. */
  web?: number
  colours?: Fin['colours']
}

const BANDS = [0.82, 0.62, 0.4]

function cubic(rib: Row): Row {
  if (rib.length === 8) return rib
  const [x0 = 0, y0 = 0, cx = 0, cy = 0, x1 = 0, y1 = 0] = rib
  return [x0, y0, lerp(x0, cx, 2 / 3), lerp(y0, cy, 2 / 3), lerp(x1, cx, 2 / 3), lerp(y1, cy, 2 / 3), x1, y1]
}

/** The first share of a cubic curve, by de Casteljau's rule. */
function shortened(rib: Row, share: number): Row {
  if (rib.length === 2) return rib
  const inner = rib.slice(2).map((value, index) => lerp(required(rib[index]), value, share))
  return [...rib.slice(0, 2), ...shortened(inner, share)]
}

const curveOf = (rib: Row): string => `M${at(...rib.slice(0, 2))}C${at(...rib.slice(2))}`

function outlineOf(ribs: Row[], web: number): string {
  const edge = ribs.slice(1).map((rib, index) => {
    const [, , , , cx = 0, cy = 0, x = 0, y = 0] = rib
    const [x0 = 0, y0 = 0] = required(ribs[index]).slice(6)
    const bulge = (web * Math.hypot(x - x0, y - y0)) / (Math.hypot(x - cx, y - cy) || 1)
    return `Q${at((x0 + x) / 2 + (x - cx) * bulge, (y0 + y) / 2 + (y - cy) * bulge, x, y)}`
  })
  const last = required(ribs.at(-1))
  const roots = ribs.map((rib) => at(...rib.slice(0, 2))).reverse()
  return `${curveOf(required(ribs[0]))}${edge.join('')}C${at(...last.slice(4, 6), ...last.slice(2, 4))} ${roots.join('L')}Z`
}

function finOf(stroke: Stroke, ribs: Row[], { web = 0.25, colours }: FinStyle): Fin {
  const [x = 0, y = 0] = required(ribs[Math.floor(ribs.length / 2)])
  const band = (share: number): Row[] => ribs.map((rib) => shortened(rib, share))
  return {
    stroke,
    root: [x, y],
    outline: outlineOf(ribs, web),
    bands: BANDS.map((share) => outlineOf(band(share), web)),
    rays: ribs.slice(1, -1).map(curveOf).join(''),
    colours,
  }
}

/** A fin is drawn as a few ribs, each a curve of three or four points from root to tip. Rays fill in between them. */
const drawn =
  (stroke: Stroke, rays: number) =>
  (ribs: string, style: FinStyle = {}): Fin =>
    finOf(stroke, spline(rowsOf(ribs).map(cubic), style.rays ?? rays), style)

export const tail = drawn('tail', 13)
export const sail = drawn('sail', 7)
export const paddle = drawn('paddle', 7)

/** A fin along a spine, from its tail to a share of its length. A height below zero puts it on the back. */
export function frill(spine: string, height: number, until: number, style: FinStyle = {}): Fin {
  const joints = jointsOf(spine, 7)
  const ribs = joints.slice(0, Math.round(joints.length * until)).map(({ x, y, r, nx, ny }, index, { length }) => {
    const rise = Math.abs(height) * Math.min(1, (length - index) / 6, (index + 2) / 4)
    const reach = Math.sign(height) * (r + rise)
    const [dx, dy] = [nx * reach, ny * reach]
    return cubic([x, y, x + dx * 0.8, y + dy * 0.8, x + dx - ny * rise * 0.6, y + dy + nx * rise * 0.6])
  })
  return finOf('sail', ribs, style)
}
