import {
  DIRECTIONS,
  distinctHexes,
  hexDistance,
  hexKey,
  hexesWithin,
  neighboursOf,
  stepFrom,
  type Hex,
} from '../../../lib/hex'
import type { GameMap } from '../../../rules/run'
import { chance } from '../noise'
import { hexUnder, MIDDLE, placeOf, stepTowards, yawTowards } from '../space'

/** The garden round the board. None of its hexes is a tile. */
export interface Rim {
  /** All of its land. */
  turf: Hex[]
  pond: Hex
  bamboo: Hex[]
  trees: Hex[]
  lanterns: Hex[]
  shrubs: Hex[]
  /** The two ends of each string of paper lanterns. */
  garlands: [Hex, Hex][]
}

/** The yaws, from the middle, at which the rim juts out. The pond is on the far side from the opening view. */
const POND_YAW = 4.68
const GROVE_YAWS = [0.1, 0.7, 1.35, 2.9, 3.5, 3.95, 4.3, 5, 5.5, 5.85]
const LANTERN_SPACING = 5

/** The first hex in a direction from the middle that is this many steps clear of every tile. */
function offshore(tiles: readonly Hex[], yaw: number, clearance: number): Hex {
  for (let distance = 0; ; distance++) {
    const at = hexUnder(stepTowards(MIDDLE, yaw, distance))
    if (tiles.every((tile) => hexDistance(tile, at) >= clearance)) return at
  }
}

export function planRim({ tiles, entry, exit }: GameMap): Rim {
  const playable = new Set(tiles.map(hexKey))
  const isFree = (at: Hex): boolean => !playable.has(hexKey(at))
  const isShore = (at: Hex): boolean => !neighboursOf(at).every(isFree)
  const beyond = (gate: Hex): Hex => offshore(tiles, yawTowards(MIDDLE, placeOf(gate)), 1)

  const pond = offshore(tiles, POND_YAW, 3)
  const shrine = beyond(exit)
  const groves = GROVE_YAWS.map((yaw) => offshore(tiles, yaw, 2))
  const capes = [
    ...groves.flatMap((grove) => hexesWithin(grove, 1)),
    ...[pond, shrine].flatMap((centre) => hexesWithin(centre, 2)),
    ...hexesWithin(beyond(entry), 1),
  ]
  const turf = distinctHexes([...tiles.flatMap(neighboursOf), ...capes]).filter(isFree)

  const open = turf.filter(
    (at) => hexDistance(at, pond) > 1 && hexDistance(at, entry) > 1 && hexDistance(at, shrine) > 1,
  )
  // Tall things keep off the shore, where they would hide the tiles behind them.
  const tall = open.filter((at) => !isShore(at) && [shrine, entry, pond].every((sight) => hexDistance(at, sight) > 2))
  const bamboo = tall.filter((at) => chance(hexKey(at)) < 0.55)
  const trees = tall.filter((at) => chance(hexKey(at)) > 0.76)
  const lanterns: Hex[] = []
  for (const at of open.filter(isShore)) {
    if (lanterns.every((other) => hexDistance(other, at) >= LANTERN_SPACING)) lanterns.push(at)
  }
  const shrubs = open.filter((at) => !bamboo.includes(at) && !lanterns.includes(at) && chance(hexKey(at), 1) < 0.7)
  const shore = new Set(open.filter((at) => isShore(at) && !lanterns.includes(at)).map(hexKey))
  const garlands: [Hex, Hex][] = []
  for (const at of open) {
    for (const way of DIRECTIONS) {
      const line = [0, 1, 2].map((steps) => hexKey(stepFrom(at, way, steps)))
      if (!line.every((key) => shore.has(key))) continue
      for (const key of line) shore.delete(key)
      garlands.push([at, stepFrom(at, way, 2)])
    }
  }
  return { turf, pond, bamboo, trees, lanterns, shrubs, garlands }
}
