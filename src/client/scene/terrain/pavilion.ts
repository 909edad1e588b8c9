import { hexDistance } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { PALETTE, WISH_COLOURS } from '../palette'
import { groundDistance, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { cornersOf, LACQUER, railsOf, type Span } from './decks'
import { pier, type Parts } from './parts'
import { beam, facet, post, raised } from './masonry'

const MAST = 2.5

/** Its roof is a skirt round the upper storey, which is open to the sky under a crown of streamers. */
export function pavilion({ tiles }: Cover, spans: Span[]): Parts {
  const centre = placeOf(required(tiles.find((at) => tiles.every((other) => hexDistance(at, other) <= 1))))
  const out = (at: Place, by: number, rise: number): Place => stepTowards(at, yawTowards(centre, at), by, rise)
  const level = spans.filter(({ from, to }) => from.y === to.y)
  const eaves = level.flatMap(({ from, to }) => {
    const ribs = Math.round(groundDistance(from, to) * 4)
    return Array.from({ length: ribs }, (_, rib) => {
      const [left, right] = [placeBetween(from, to, rib / ribs), placeBetween(from, to, (rib + 1) / ribs)]
      const paint = rib % 2 ? (['#5fb0a8', '#2b5f72'] as const) : (['#4a948f', '#244f64'] as const)
      return [
        facet([out(left, 0.5, -0.55), out(right, 0.5, -0.55), raised(right, -0.15), raised(left, -0.15)], paint, 0.3),
        facet(
          [out(left, 1.05, -0.66), out(right, 1.05, -0.66), out(right, 0.5, -0.55), out(left, 0.5, -0.55)],
          paint[0],
          0.3,
        ),
      ]
    }).flat()
  })
  const hips = cornersOf(level).flatMap((at) => [
    beam(raised(at, -0.1), out(at, 0.55, -0.5), 0.1, PALETTE.roof),
    beam(out(at, 0.5, -0.5), out(at, 1.25, -0.5), 0.1, PALETTE.brass),
  ])
  const masts = Array.from({ length: 6 }, (_, mast) => stepTowards(centre, (mast * Math.PI) / 3 + 0.333, Math.sqrt(7)))
  const crown = masts.flatMap((at, mast) => {
    const [from, to] = [raised(at, MAST - 0.35), raised(required(masts.at(mast - 1)), MAST - 0.35)]
    const wishes = WISH_COLOURS.map((colour, wish) => {
      const knot = placeBetween(from, to, (wish + 1) / 6)
      return post(raised(knot, -0.34), knot.y, 0.1, colour)
    })
    return [beam(from, to, 0.07, LACQUER), ...wishes]
  })
  return {
    frame: [
      ...railsOf(spans, LACQUER),
      ...masts.flatMap(pier),
      ...masts.map((at) => post(at, at.y + MAST - 0.2, 0.11, LACQUER)),
    ],
    skin: [...eaves, ...hips, ...crown],
    lanterns: masts.map((at) => raised(at, MAST)),
  }
}
