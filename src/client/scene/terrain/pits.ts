import { LEVELS } from '../../../content/worlds'
import { hexKey, type Hex } from '../../../lib/hex'
import { isUnderground, type Stair } from '../../../rules/map/terrain'
import { piece, type Piece } from '../draw/sculpt'
import { ball, column, flat } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE, TIMBER } from '../palette'
import { atHeight, floorOf, placeBetween, placeOf, stepTowards, type Place } from '../space'
import { amongColumns, outlineOf, type Edge } from './edges'
import { post, raised, skirt, tupleOf, type Paint } from './masonry'

const BOTTOM = floorOf(LEVELS.under) - 0.1
/** The rock under the island starts below its tunnels and cellars. */
export const KEEL_TOP = BOTTOM - 0.2
const WALLS = [
  ['#30202c', '#100c20'],
  ['#3c2830', '#161028'],
] as const
const BEDROCK = '#14102c'

/** It faces in, so the wall on the camera's side is never drawn. */
const lining = ({ from, to }: Edge, paint: Paint): Piece =>
  skirt({ from: atHeight(to, 0), to: atHeight(from, 0) }, BOTTOM, paint)

const torch = (flame: Place): Piece[] => [
  piece(column(0.03, 0.08, 0.42, 4), TIMBER, { at: tupleOf(raised(flame, -0.5)) }),
  piece(ball(0.12, 5), [PALETTE.hazard, PALETTE.flame], { at: tupleOf(flame), size: [1, 1.6, 1], glow: 1 }),
]

/** The walls, props and torches of tunnels and cellars, and the dark under the `hollow` rocks that may be seen through. */
export function pitsOf(
  tiles: readonly Hex[],
  stairs: readonly Stair[],
  hollow: readonly Hex[] = [],
): { pieces: Piece[]; flames: Place[] } {
  const floors = tiles.filter(isUnderground)
  const dug = [...floors, ...stairs.filter(({ low }) => isUnderground(low)).map(({ high }) => high)]
  const walls = outlineOf(dug)
  const deep = walls.filter(({ owner }) => isUnderground(owner))
  const flames = deep
    .filter((_, index) => index % 4 === 1)
    .map(({ from, to, yaw }) => stepTowards(placeBetween(from, to, 0.5), yaw, -0.14, 1.15))
  const isHollow = amongColumns(hollow)
  const behind = outlineOf([...dug, ...hollow]).filter(({ owner }) => isHollow(owner))
  const pieces = [
    ...walls.map((edge) => lining(edge, WALLS[chance(hexKey(edge.beyond)) < 0.5 ? 0 : 1])),
    ...behind.map((edge) => lining(edge, BEDROCK)),
    ...hollow.map((at) => piece(flat(1, 6), BEDROCK, { at: tupleOf(atHeight(placeOf(at), BOTTOM)) })),
    ...deep.filter((_, index) => index % 2 === 0).map(({ from }) => post(from, -0.08, 0.13, ['#38242c', TIMBER[0]])),
    ...flames.flatMap(torch),
  ]
  return { pieces, flames }
}
