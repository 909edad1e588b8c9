import { piece, type Piece } from '../draw/sculpt'
import { rock, turned } from '../draw/shapes'
import { chance } from '../noise'
import { TIMBER } from '../palette'
import { atHeight, stepTowards, yawTowards } from '../space'
import type { Cover } from './covers'
import { RAIL_HEIGHT, railsOf, type Span } from './decks'
import type { Parts } from './parts'
import { raised, tupleOf } from './masonry'

/** Trunks stand on the corners of the tiles, where they are in nobody's way, and the crowns keep close to the rails. */
export function treetopWalk(_: Cover, spans: Span[]): Parts {
  const trees = spans.filter(({ notch }, index) => notch && index % 4 !== 1 && index % 4 !== 2)
  const crown = ({ from, to }: Span, tree: number): Piece[] =>
    [-1.35, 0, 1.35].map((turn, bough) =>
      piece(rock(0.46, tree + bough), tree % 3 ? ['#1f6458', '#7fd08a'] : ['#9c4c9c', '#ffd0e4'], {
        at: tupleOf(
          stepTowards(
            from,
            yawTowards(from, to) - Math.PI / 2 + turn,
            turn ? 0.56 : 0.2,
            chance(tree, bough) * 0.2 - (turn ? 0.35 : 0.1),
          ),
        ),
        size: [1, 0.7, 1],
        glow: 0.5,
      }),
    )
  const trunk = ({ from }: Span): Piece =>
    piece(turned(5, [0.26, -0.06], [0.14, 0.4], [0.13, from.y - 0.7], [0.3, from.y - 0.1]), ['#5c4050', '#a07860'], {
      at: tupleOf(atHeight(from, 0)),
    })
  return {
    frame: [...railsOf(spans, TIMBER), ...trees.map(trunk), ...trees.flatMap(crown)],
    skin: [],
    lanterns: trees.filter((_, tree) => tree % 3 === 1).map(({ to }) => raised(to, RAIL_HEIGHT + 0.36)),
  }
}
