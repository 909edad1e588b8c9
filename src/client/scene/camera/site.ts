import { FULL_TURN, sum } from '../../../lib/maths'
import { suppliesOf } from '../../../rules/energy/supply'
import { keeperOf } from '../../../rules/keeper/keeper'
import type { Feature } from '../../../rules/map/terrain'
import type { Board, GameMap } from '../../../rules/run'
import { atHeight, groundDistance, MIDDLE, placeOf, yawTowards, type Place } from '../space'
import type { Bulk } from './hides'

/** What the camera needs to know of a board. */
export interface Site {
  /** The middle of the player's base, or until there is one, of the central vein. */
  readonly heart: Place
  /** The yaw from which the world's best sight is ahead: a river's waterfall, or else the torii. */
  readonly facing: number
  /** The same for an upright picture, which holds a river only if it runs across: square to its nearest bank. */
  readonly facingUpright?: number
  /** A pavilion's roof, which must not hide the heart. */
  readonly roof?: Bulk
  /** From the origin to the furthest tile. */
  readonly reach: number
  /** Where the keeper stands, until there is a base that matters more. */
  readonly keeper?: Place
}

export const TWELFTH = FULL_TURN / 12
/** With room for a vein beside it. */
const ROOF = { height: 5, radius: 4.2 }

/** Of several places, the one nearest to all the others. Their mean might lie on bare ground between two camps. */
function midmost(places: readonly Place[]): Place | undefined {
  const spread = (place: Place): number => sum(places.map((other) => groundDistance(place, other)))
  return places.toSorted((a, b) => spread(a) - spread(b))[0]
}

const nearest = (places: readonly Place[]): Place | undefined =>
  places.toSorted((a, b) => groundDistance(a, MIDDLE) - groundDistance(b, MIDDLE))[0]

const placesOf = ({ terrain }: GameMap, sought: Feature['kind']): Place[] =>
  terrain?.features.find(({ kind }) => kind === sought)?.hexes.map((at) => placeOf(at)) ?? []

/** The rows of hexes run straight only at twelfths of a turn. */
const facingOf = (sight?: Place): number | undefined =>
  sight && Math.round(yawTowards(sight, MIDDLE) / TWELFTH) * TWELFTH

export function siteOf(board: Board): Site {
  const { map, ore, towers } = board
  const supplies = suppliesOf(board)
  const base = towers.filter(({ id, kind }) => kind !== 'MINER' && supplies.has(id)).map(({ at }) => placeOf(at))
  const vein = ore.filter((hex) => hex.vein === 'centre').map((hex) => placeOf(hex.at))
  const mean = (axis: 'x' | 'z'): number => sum(vein.map((place) => place[axis])) / (vein.length || 1)
  const pavilion = midmost(placesOf(map, 'pavilion'))
  return {
    heart: atHeight(midmost(base) ?? { x: mean('x'), y: 0, z: mean('z') }, 0),
    facing: facingOf(midmost(placesOf(map, 'waterfall'))) ?? yawTowards(placeOf(map.entry), MIDDLE),
    facingUpright: facingOf(nearest(placesOf(map, 'water'))),
    roof: pavilion && { at: atHeight(pavilion, ROOF.height), radius: ROOF.radius },
    reach: Math.max(...map.tiles.map((tile) => groundDistance(placeOf(tile), MIDDLE))),
    keeper: base.length === 0 ? placeOf(keeperOf(board)) : undefined,
  }
}
