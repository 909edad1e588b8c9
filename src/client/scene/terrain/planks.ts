import { required } from '../../../lib/required'
import { mix } from '../draw/rgb'
import type { Piece } from '../draw/sculpt'
import { chance } from '../noise'
import { placeBetween, type Place } from '../space'
import { facet } from './masonry'

const WIDTH = 0.29
const SEAM = 0.14
export const WOOD = { dark: '#845038', pale: '#dca468', seam: '#603c3a' }

/** The part of a convex polygon in which a measure is not negative. */
const clipped = (corners: readonly Place[], measure: (at: Place) => number): Place[] =>
  corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from
    const [here, next] = [measure(from), measure(to)]
    return [...(here >= 0 ? [from] : []), ...(here * next < 0 ? [placeBetween(from, to, here / (here - next))] : [])]
  })

/** The part of a convex polygon that lies within another. */
export function within(corners: readonly Place[], frame: readonly Place[]): readonly Place[] {
  const cornerAt = (index: number): Place => required(frame[index % frame.length])
  return frame.reduce((part, from, index) => {
    const to = cornerAt(index + 1)
    const aside = ({ x, z }: Place): number => (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x)
    return clipped(part, (at) => aside(at) * aside(cornerAt(index + 2)))
  }, corners)
}

/** A polygon as boards that lie side by side, so that it is one layer thick when seen through. On a slope they lie level. */
export function planked(corners: readonly Place[], yaw: number, shade = 0): Piece[] {
  if (corners.length < 3) return []
  const sloping = corners.some(({ y }) => y !== corners[0]?.y)
  const along = ({ x, y, z }: Place): number => (sloping ? y : x * Math.sin(yaw) + z * Math.cos(yaw)) / WIDTH
  const first = Math.floor(Math.min(...corners.map(along)))
  const strip = (start: number, end: number, colour: string): Piece[] => {
    const part = clipped(
      clipped(corners, (at) => along(at) - start),
      (at) => end - along(at),
    )
    return part.length > 2 ? [facet(part, colour, 0.45)] : []
  }
  return Array.from(
    { length: Math.ceil(Math.max(...corners.map(along))) - first },
    (_, index) => first + index,
  ).flatMap((board) => [
    ...strip(board, board + SEAM, WOOD.seam),
    ...strip(board + SEAM, board + 1, mix(WOOD.dark, WOOD.pale, chance(board) * 0.22 + shade)),
  ])
}
