import { hexKey, type Hex } from '../lib/hex'
import { routeOf } from '../rules/map/route'
import type { Board } from '../rules/run'

const MARKS = { land: '.', route: '+', ore: 'o', oreOnRoute: '@', entry: 'S', exit: 'E' }

const LEGEND =
  `${MARKS.entry} entry  1-6 checkpoints  ${MARKS.exit} exit  ${MARKS.route} route  ` +
  `${MARKS.ore} ore  ${MARKS.oreOnRoute} ore on the route  ${MARKS.land} land`

/** Later marks cover earlier ones. */
function marksOf(board: Board): [Hex, string][] {
  const { tiles, entry, exit, checkpoints } = board.map
  const route = routeOf(board).hexes
  const onRoute = new Set(route.map(hexKey))
  return [
    ...tiles.map((at): [Hex, string] => [at, onRoute.has(hexKey(at)) ? MARKS.route : MARKS.land]),
    ...board.ore.map(({ at }): [Hex, string] => [at, onRoute.has(hexKey(at)) ? MARKS.oreOnRoute : MARKS.ore]),
    ...checkpoints.map((at, index): [Hex, string] => [at, String(index + 1)]),
    [entry, MARKS.entry],
    [exit, MARKS.exit],
  ]
}

/** A hex is two characters wide, and each row is shifted by half a hex. */
const columnOf = ({ q, r }: Hex): number => 2 * q + r

/** The island as text, with its legend below. */
export function drawMap(board: Board): string {
  const { tiles } = board.map
  const top = Math.min(...tiles.map((tile) => tile.r))
  const left = Math.min(...tiles.map(columnOf))
  const rows: (string | undefined)[][] = []
  for (const [at, mark] of marksOf(board)) (rows[at.r - top] ??= [])[columnOf(at) - left] = mark
  return [...rows.map((row) => Array.from(row, (mark) => mark ?? ' ').join('')), '', LEGEND].join('\n')
}
