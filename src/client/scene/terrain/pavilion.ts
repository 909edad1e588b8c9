import { hexDistance, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { moved, type Piece } from '../draw/sculpt'
import { PALETTE, TIMBER, WISH_COLOURS } from '../palette'
import { groundDistance, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { cornersOf, LACQUER, railsOf, rimOf, type Span } from './decks'
import { beam, facet, post, raised, tupleOf } from './masonry'
import { pier, type Parts } from './parts'
import { COPPER, pavilionRoof } from './pavilionRoof'
import { porch } from './porch'

const WALL = 2.3

/** A paper screen, lit from within, in a lattice. */
function screen(from: Place, to: Place): Piece[] {
  const panes = Math.round(groundDistance(from, to) * 2.4)
  return [
    facet([from, to, raised(to, WALL), raised(from, WALL)], [PALETTE.lamplight, '#fff0c4'], 1),
    ...[0.9, 1.3, 1.7].map((height) => beam(raised(from, height), raised(to, height), 0.04, TIMBER[0])),
    ...Array.from({ length: panes - 1 }, (_, pane) =>
      post(placeBetween(from, to, (pane + 1) / panes), from.y + WALL, 0.04, TIMBER[0]),
    ),
  ]
}

/** An open ground floor under a skirt of eaves, and a screened upper storey under a roof. */
export function pavilion(cover: Cover, spans: Span[], decks: readonly Hex[]): Parts {
  const { tiles } = cover
  const middle = required(tiles.find((at) => tiles.every((other) => hexDistance(at, other) <= 1)))
  const landing = required(decks.find((at) => hexDistance(at, middle) === 2))
  const centre = placeOf(middle)
  const out = (at: Place, by: number, rise: number): Place => stepTowards(at, yawTowards(centre, at), by, rise)
  const level = spans.filter(({ from, to }) => from.y === to.y)
  const eaves = level.flatMap(({ from, to }) => {
    const ribs = Math.round(groundDistance(from, to) * 4)
    return Array.from({ length: ribs }, (_, rib) => {
      const [left, right] = [placeBetween(from, to, rib / ribs), placeBetween(from, to, (rib + 1) / ribs)]
      const [bend, brink] = [
        [out(left, 0.4, -0.45), out(right, 0.4, -0.45)],
        [out(left, 0.85, -0.56), out(right, 0.85, -0.56)],
      ] as const
      const paint = COPPER[rib % 2 ? 1 : 0]
      const knot = out(placeBetween(left, right, 0.5), 0.76, -0.6)
      return [
        facet([...bend, raised(right, -0.15), raised(left, -0.15)], paint, 0.15),
        facet([...brink, ...bend.toReversed()], paint, 0.15),
        beam(...brink, 0.08, LACQUER),
        ...(rib % 2 ? [post(raised(knot, -0.4), knot.y, 0.1, required(WISH_COLOURS[rib % WISH_COLOURS.length]))] : []),
      ]
    }).flat()
  })
  const hips = cornersOf(level).flatMap((at) => [
    beam(raised(at, -0.1), out(at, 0.45, -0.42), 0.1, PALETTE.roof),
    beam(out(at, 0.4, -0.42), out(at, 1, -0.45), 0.1, PALETTE.brass),
  ])
  const pillars = [0.333, 0.714].flatMap((turn) =>
    Array.from({ length: 6 }, (_, side) => stepTowards(centre, (side * Math.PI) / 3 + turn, Math.sqrt(7))),
  )
  const storey = [
    ...pillars.map((at) => post(at, at.y + WALL, 0.2, LACQUER)),
    ...level.flatMap(({ from, to }) => screen(out(from, -0.06, 0), out(to, -0.06, 0))),
    moved(porch(), { at: tupleOf(placeOf(landing)), turn: [0, yawTowards(centre, placeOf(landing)), 0] }),
    ...pavilionRoof(raised(centre, WALL)),
  ]
  return {
    pieces: [],
    cutaway: {
      frame: [...rimOf(spans, LACQUER), ...pillars.flatMap(pier)],
      trim: [...railsOf(spans, LACQUER), ...eaves, ...hips],
    },
    canopies: [
      {
        pieces: storey,
        bulk: { at: raised(centre, WALL - 0.3), radius: 2.8 },
        roofed: { ...cover, tiles: [...tiles, landing] },
      },
    ],
    lanterns: [],
  }
}
