import { piece, type Piece } from '../draw/sculpt'
import { ball, hoop, spike, turned } from '../draw/shapes'
import { PALETTE } from '../palette'
import { placeBetween, stepTowards, type Place } from '../space'
import { LACQUER } from './decks'
import { SIXTH } from './edges'
import { beam, facet, raised, tupleOf } from './masonry'

/** Weathered copper, in ribs. */
export const COPPER = ['#4fa39c', '#37807f'] as const

const REACH = 3.75
const RISE = 1.9
const UPTURN = 0.42
const RIBS = 13
const COURSES = [0, 0.2, 0.42, 0.68, 0.96]

/** Six hollow slopes with upturned corners, under a brass spire. `centre` is at the height of the eaves. */
export function pavilionRoof(centre: Place): Piece[] {
  const on = (side: number, along: number, up: number): Place => {
    const corner = (index: number): Place => stepTowards(centre, (index + 0.5) * SIXTH, REACH * (1 - up))
    const upturn = UPTURN * Math.abs(along * 2 - 1) ** 2.5 * (1 - up) ** 4
    return raised(placeBetween(corner(side), corner(side + 1), along), RISE * (up * 0.3 + up ** 2 * 0.7) + upturn)
  }
  const slope = (side: number): Piece[] =>
    Array.from({ length: RIBS }, (_, rib) => {
      const [left, right] = [rib / RIBS, (rib + 1) / RIBS]
      const tiles = COURSES.slice(1).map((top, course) => {
        const foot = COURSES[course] ?? 0
        const corners = [on(side, left, foot), on(side, right, foot), on(side, right, top), on(side, left, top)]
        return facet(corners, COPPER[rib % 2 ? 1 : 0], 0.15)
      })
      return [...tiles, beam(raised(on(side, left, 0), -0.06), raised(on(side, right, 0), -0.06), 0.1, LACQUER, 0.15)]
    }).flat()
  const hip = (side: number): Piece[] => [
    ...COURSES.slice(1).map((top, course) =>
      beam(on(side, 0, COURSES[course] ?? 0), on(side, 0, top), 0.17, '#24505c'),
    ),
    piece(ball(0.14, 5), PALETTE.brass, { at: tupleOf(raised(on(side, 0, 0), 0.08)), glow: 0.7 }),
    piece(ball(0.2, 6), [PALETTE.hazard, PALETTE.flame], {
      at: tupleOf(raised(on(side, 0, 0.03), -0.45)),
      size: [1, 1.3, 1],
      glow: 1,
    }),
  ]
  const spire = (rise: number) => ({ at: tupleOf(raised(centre, RISE + rise)), glow: 0.6 })
  return [
    ...Array.from({ length: 6 }, (_, side) => [...slope(side), ...hip(side)]).flat(),
    piece(turned(6, [0.42, -0.35], [0.36, 0], [0.1, 0.2]), PALETTE.brass, spire(0)),
    piece(spike(0.09, 1.3), PALETTE.brass, spire(0)),
    ...[0, 1, 2].map((ring) => piece(hoop(0.22 - ring * 0.05, 0.045, 8), PALETTE.brass, spire(0.4 + ring * 0.2))),
  ]
}
