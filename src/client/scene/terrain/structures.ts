import { distinctHexes, hexDistance, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import type { Stair } from '../../../rules/map/terrain'
import { piece, type Piece } from '../draw/sculpt'
import { ball, column, rock, turned } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE, TIMBER, WISH_COLOURS } from '../palette'
import { atHeight, groundDistance, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import type { Cover } from './covers'
import { boardsOf, cornersOf, LACQUER, RAIL_HEIGHT, railsOf, rampOn, spansOf, type Span } from './decks'
import { amongColumns } from './edges'
import { beam, facet, post, raised, tupleOf } from './masonry'

interface Parts {
  /** What stays solid. */
  frame: Piece[]
  /** What would hide the level beneath. */
  skin: Piece[]
  lanterns: Place[]
}

const STONE = [PALETTE.darkStone, PALETTE.stone] as const

const lantern = (at: Place): Piece =>
  piece(ball(0.19, 6), [PALETTE.lamplight, PALETTE.flame], { at: tupleOf(at), size: [1, 1.3, 1], glow: 1 })

const pier = (top: Place): Piece[] => [
  piece(column(0.13, 0.11, top.y + 0.4), LACQUER, { at: tupleOf(atHeight(top, -0.5)), glow: 0.3 }),
  piece(column(0.26, 0.19, 0.7), STONE, { at: tupleOf(atHeight(top, -0.5)) }),
]

/** Knee braces, which make an arch of each bay. */
const braces = ({ from, to, notch }: Span): Piece[] =>
  notch
    ? [from, to].map((end) =>
        beam(raised(end, -0.8), raised(placeBetween(end, placeBetween(from, to, 0.5), 0.8), -0.2), 0.09, LACQUER),
      )
    : []

function bridge({ tiles }: Cover, spans: Span[], stairs: readonly Stair[]): Parts {
  const corners = cornersOf(spans)
  const isDeck = amongColumns(tiles)
  const feet = distinctHexes(stairs.filter(({ high }) => isDeck(high)).map(({ low }) => low))
  const ends = corners.filter(({ y }) => y < placeOf(required(tiles[0])).y)
  return {
    frame: [
      ...railsOf(spans, LACQUER),
      ...corners.flatMap(pier),
      ...spans.flatMap(braces),
      ...feet.flatMap((foot) => rampOn(foot, stairs)),
    ],
    skin: [],
    lanterns: ends.map((at) => raised(at, RAIL_HEIGHT + 0.36)),
  }
}

/** Trunks stand on the corners of the tiles, where they are in nobody's way. */
function treetopWalk(_: Cover, spans: Span[]): Parts {
  const trees = spans.filter(({ notch }, index) => notch && index % 4 !== 1 && index % 4 !== 2)
  const crown = ({ from, to }: Span, tree: number): Piece[] =>
    [-0.9, 0, 0.9].map((turn, bough) =>
      piece(rock(0.62, tree + bough), tree % 3 ? ['#1f6458', '#7fd08a'] : ['#9c4c9c', '#ffd0e4'], {
        at: tupleOf(
          stepTowards(from, yawTowards(from, to) - Math.PI / 2 + turn, 0.66, chance(tree, bough) * 0.4 - 0.4),
        ),
        size: [1, 0.7, 1],
        glow: 0.5,
      }),
    )
  const trunk = ({ from }: Span): Piece =>
    piece(turned(5, [0.34, -0.06], [0.17, 0.4], [0.13, from.y - 0.7], [0.3, from.y - 0.1]), ['#38243c', '#7c5850'], {
      at: tupleOf(atHeight(from, 0)),
    })
  return {
    frame: [...railsOf(spans, TIMBER), ...trees.map(trunk)],
    skin: trees.flatMap(crown),
    lanterns: trees.filter((_, tree) => tree % 3 === 1).map(({ to }) => raised(to, RAIL_HEIGHT + 0.36)),
  }
}

const MAST = 2.5

/** Its roof is a skirt round the upper storey, which is open to the sky under a crown of streamers. */
function pavilion({ tiles }: Cover, spans: Span[]): Parts {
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
    return [post(at, at.y + MAST - 0.2, 0.11, LACQUER), beam(from, to, 0.07, LACQUER), ...wishes]
  })
  return {
    frame: [...railsOf(spans, LACQUER), ...cornersOf(spans).flatMap(pier), ...crown],
    skin: [...eaves, ...hips],
    lanterns: masts.map((at) => raised(at, MAST)),
  }
}

/** A bridge, the treetop walk or the pavilion's upper storey. `decks` are the tiles of them all. */
export function structureOf(cover: Cover, decks: readonly Hex[], stairs: readonly Stair[]): Parts {
  const { kind, tiles } = cover
  const spans = spansOf(tiles, decks, stairs)
  const { frame, skin, lanterns } = (kind === 'bridge' ? bridge : kind === 'pavilion' ? pavilion : treetopWalk)(
    cover,
    spans,
    stairs,
  )
  const { from, to } = required(spans.find(({ notch }) => notch))
  return {
    frame: [...frame, ...lanterns.map(lantern)],
    skin: [...boardsOf(tiles, spans, stairs, yawTowards(from, to)), ...skin],
    lanterns,
  }
}
