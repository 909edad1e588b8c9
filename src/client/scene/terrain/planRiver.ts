import { LEVELS } from '../../../content/worlds'
import { DIRECTIONS, distinctHexes, hexDistance, ORIGIN, stepFrom, type Hex } from '../../../lib/hex'
import { sum } from '../../../lib/maths'
import { required } from '../../../lib/required'
import { clearOf, onLevel } from '../../../rules/map/layout'
import type { Feature, Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { planRim, type Rim } from '../island/planRim'
import { placeOf, yawTowards } from '../space'
import { amongColumns, outlineOf, type Edge } from './edges'

export interface Course {
  /** On both levels, and on through the rim. */
  water: Hex[]
  /** Downstream. */
  yaw: number
  /** Where it drops from the cliffs. */
  falls: Edge[]
  /** Where it drops off the island. */
  spills: Edge[]
}

export const hexesOf = ({ features }: Terrain, kind: Feature['kind']): Hex[] =>
  features.filter((feature) => feature.kind === kind).flatMap(({ hexes }) => hexes)

/** The direction in which the lower river lies from the waterfall. */
function downstreamOf(brink: Hex, lower: readonly Hex[]): Hex {
  const agreement = (way: Hex): number =>
    sum(
      lower.map((at) => Math.cos(yawTowards(placeOf(brink), placeOf(at)) - yawTowards(placeOf(ORIGIN), placeOf(way)))),
    )
  return required(DIRECTIONS.toSorted((a, b) => agreement(b) - agreement(a))[0])
}

/** The river, and the garden round the island with a gap for it. */
export function planRiver(map: GameMap, terrain: Terrain): { course: Course; rim: Rim } {
  const stream = hexesOf(terrain, 'water')
  const lower = stream.filter(({ z }) => z === LEVELS.ground)
  const land = distinctHexes(onLevel([...map.tiles, ...stream], LEVELS.ground))
  const rim = planRim({ ...map, tiles: land })
  const way = downstreamOf(required(hexesOf(terrain, 'waterfall')[0]), lower)

  const isTurf = amongColumns(rim.turf)
  const onwards = (at: Hex): Hex[] => (isTurf(at) ? [at, ...onwards(stepFrom(at, way))] : [])
  const outlet = lower.flatMap((at) => onwards(stepFrom(at, way)))
  const [isLower, isSolid] = [amongColumns(lower), amongColumns([...land, ...rim.turf])]
  const dry = (hexes: Hex[]): Hex[] => clearOf(hexes, outlet)
  return {
    course: {
      water: [...stream, ...outlet],
      yaw: yawTowards(placeOf(ORIGIN), placeOf(way)),
      falls: outlineOf(clearOf(stream, lower)).filter(({ beyond }) => isLower(beyond)),
      spills: outlineOf(outlet).filter(({ beyond }) => !isSolid(beyond)),
    },
    rim: {
      pond: rim.pond,
      turf: dry(rim.turf),
      bamboo: dry(rim.bamboo),
      trees: dry(rim.trees),
      lanterns: dry(rim.lanterns),
      shrubs: dry(rim.shrubs),
      garlands: rim.garlands.filter((ends) => ends.every((end) => outlet.every((at) => hexDistance(at, end) > 0))),
    },
  }
}
