import { LEVELS } from '../content/worlds'
import { hexKey, type Hex } from '../lib/hex'
import { routeOf } from '../rules/map/route'
import type { Feature, Terrain } from '../rules/map/terrain'
import type { Board } from '../rules/run'

type Marked = [Hex, string]

const MARKS = { land: '.', route: '+', ore: 'o', oreOnRoute: '@', entry: 'S', exit: 'E', stair: '=', treasure: '$' }
const SCENERY: Partial<Record<Feature['kind'], string>> = { mountains: '^', crags: '^', water: '~', waterfall: 'v' }

const LEGEND =
  `${MARKS.entry} entry  1-6 checkpoints  ${MARKS.exit} exit  ${MARKS.route} route  ` +
  `${MARKS.ore} ore  ${MARKS.oreOnRoute} ore on the route  ${MARKS.land} land`
const TERRAIN_LEGEND =
  `${MARKS.stair} to another level  ${MARKS.treasure} treasure  ` +
  `${SCENERY.crags} rock  ${SCENERY.water} water  ${SCENERY.waterfall} waterfall`

const marked = (hexes: readonly Hex[], mark: string | undefined): Marked[] =>
  mark ? hexes.map((at) => [at, mark]) : []

/** Later marks cover earlier ones. */
function marksOf(board: Board): Marked[] {
  const { tiles, entry, exit, checkpoints, terrain } = board.map
  const route = routeOf(board).hexes
  const onRoute = new Set(route.map(hexKey))
  return [
    ...(terrain?.features.flatMap(({ kind, hexes }) => marked(hexes, SCENERY[kind])) ?? []),
    ...marked(tiles, MARKS.land),
    ...marked(terrain?.stairs.flatMap(({ low, high }) => [low, high]) ?? [], MARKS.stair),
    ...marked(route, MARKS.route),
    ...board.ore.map(({ at }): Marked => [at, onRoute.has(hexKey(at)) ? MARKS.oreOnRoute : MARKS.ore]),
    ...checkpoints.map((at, index): Marked => [at, String(index + 1)]),
    ...marked(terrain ? [terrain.treasure] : [], MARKS.treasure),
    [entry, MARKS.entry],
    [exit, MARKS.exit],
  ]
}

/** A hex is two characters wide, and each row is shifted by half a hex. */
const columnOf = ({ q, r }: Hex): number => 2 * q + r

/** From the first row with a mark to the last. */
function drawLevel(marks: readonly Marked[], left: number): string[] {
  const top = Math.min(...marks.map(([at]) => at.r))
  const rows: (string | undefined)[][] = []
  for (const [at, mark] of marks) (rows[at.r - top] ??= [])[columnOf(at) - left] = mark
  return Array.from(rows, (row = []) => Array.from(row, (mark) => mark ?? ' ').join(''))
}

const tunnelLines = ({ tunnels }: Terrain): string[] =>
  tunnels.map(({ lanes: [lane] }, index) => {
    const way = lane.map(({ q, r }) => `${q},${r}`).join(' ')
    return `Tunnel ${index + 1}: ${lane.length} long, along ${way}`
  })

/** The island as text, a level at a time if it has several, with its legend below. */
export function drawMap(board: Board): string {
  const { terrain } = board.map
  const marks = marksOf(board)
  const left = Math.min(...marks.map(([at]) => columnOf(at)))
  if (!terrain) return [...drawLevel(marks, left), '', LEGEND].join('\n')

  const levels = [LEVELS.high, LEVELS.ground, LEVELS.under].flatMap((level) => {
    const own = marks.filter(([at]) => at.z === level)
    const top = Math.min(...own.map(([at]) => at.r))
    return own.length > 0 ? [`Level ${level}, from row ${top}`, ...drawLevel(own, left), ''] : []
  })
  return [...levels, ...tunnelLines(terrain), LEGEND, TERRAIN_LEGEND].join('\n')
}
