import { between, seededDraws } from '../../../lib/random'
import type { Hex, Mark } from './art'
import { at, rowsOf, spline } from './curves'

export const patch = (d: string, colour: Hex, opacity = 1): Mark => ({ d, colour, opacity })
export const line = (d: string, colour: Hex, width: number, opacity = 1): Mark => ({ d, colour, width, opacity })

/** A pale line with a dark edge, which shows in water of any shade. */
export const inked = (d: string, colour: Hex, width: number): Mark[] => [
  line(d, '#2c1c18', width + 0.9),
  line(d, colour, width),
]
export const lit = (mark: Mark): Mark => ({ ...mark, lit: true })

type Figure = (x: number, y: number, radius: number) => string

export const oval =
  (wide: number): Figure =>
  (x, y, r) =>
    `M${at(x - r * wide, y)}a${at(r * wide, r)} 0 1 0 ${at(2 * r * wide, 0)}a${at(r * wide, r)} 0 1 0 ${at(-2 * r * wide, 0)}`

export const dot = oval(1)

export const sparkle: Figure = (x, y, r) =>
  `M${at(x, y - r)}Q${at(x, y, x + r * 0.8, y, x, y, x, y + r, x, y, x - r * 0.8, y, x, y, x, y - r)}Z`

export const diamond: Figure = (x, y, r) => `M${at(x - r, y, x, y - r * 0.8, x + r, y, x, y + r * 0.8)}Z`

export const thorn: Figure = (x, y, r) =>
  `M${at(x - r, y + 1)}l${at(-r * 0.2, -r * 1.3)}q${at(r * 1.4, 0, r * 2.2, r * 1.3)}Z`

const fivefold = (x: number, y: number, radius: number, step: number): string => {
  const angle = (step * Math.PI) / 5
  return at(x + radius * Math.sin(angle), y - radius * Math.cos(angle))
}

export const star: Figure = (x, y, r) =>
  `M${Array.from({ length: 10 }, (_, step) => fivefold(x, y, step % 2 ? r * 0.45 : r, step)).join(' ')}Z`

export const blossom: Figure = (x, y, r) =>
  [0, 2, 4, 6, 8]
    .map((step) => {
      const point = (reach: number, turn: number): string => fivefold(x, y, r * reach, step + turn)
      return `M${at(x, y)}Q${point(0.9, -1.1)} ${point(1, -0.25)}L${point(0.82, 0)} ${point(1, 0.25)}Q${point(0.9, 1.1)} ${at(x, y)}`
    })
    .join('')

/** A figure at each row of `x y radius`, or `count` of them on a curve through those rows. */
export function placed(figure: Figure, places: string, count?: number): string {
  const rows = rowsOf(places)
  return (count ? spline(rows, count) : rows).map(([x = 0, y = 0, radius = 0]) => figure(x, y, radius)).join('')
}

/** Figures strewn over a box of `left top right bottom`, the same way each time. */
export function strewn(figure: Figure, box: string, count: number, radius: number): string {
  const [left = 0, top = 0, right = 0, bottom = 0] = box.split(' ').map(Number)
  const random = seededDraws(box)('strewn')
  return Array.from({ length: count }, (_, index) =>
    figure(
      left + ((right - left) * (index + random())) / count,
      top + (bottom - top) * ((index * 0.618 + random() * 0.2) % 1),
      radius * between(random, 0.55, 1),
    ),
  ).join('')
}

/** Scales over a box of `left top right bottom`, in columns that bow as the gill does. */
export function scales(box: string, size: number): string {
  const [left = 0, top = 0, right = 0, bottom = 0] = box.split(' ').map(Number)
  let d = ''
  for (let x = right, column = 0; x > left; x -= size * 0.62, column++) {
    for (let y = top - (column % 2) * size * 0.5; y < bottom; y += size) {
      const bow = (y + size / 2 - (top + bottom) / 2) ** 2 / (3 * (bottom - top))
      d += `M${at(x + bow, y)}c${at(-size * 0.75, size * 0.1, -size * 0.75, size * 0.9, 0, size)}`
    }
  }
  return d
}
