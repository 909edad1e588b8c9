import { DIRECTIONS, hex, hexDistance, hexKey, ORIGIN, turned, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'
import { landmarksOf } from '../../rules/map/landmarks'
import type { Board, GameMap } from '../../rules/run'
import { best } from './best'

/**
 * The maze that the planner works towards. A dyke runs from coast to coast through the central vein, with one gap
 * beside the core of towers. Rings with gates at alternate ends then wind the way to that gap round and round.
 */
export interface Blueprint {
  hub: Hex
  /** Where stones belong, in the order of building. */
  stones: Hex[]
  /** Keys of the lanes and gates, which must stay clear. */
  lanes: Set<number>
}

const CORE_RADIUS = 3
const RINGS = [CORE_RADIUS + 2, CORE_RADIUS + 4]
const OUTER_RADIUS = Math.max(...RINGS)

/** A hex as seen from the hub, turned so that the dyke is the row 0. */
const localTo = (hub: Hex, turns: number, at: Hex): Hex => turned(hex(at.q - hub.q, at.r - hub.r), turns)

/** Lower is sooner. Nothing for a hex that stays clear. */
function turnToBuild(local: Hex, landmarks: readonly Hex[]): number | undefined {
  const ring = hexDistance(local, ORIGIN)
  const side = Math.sign(2 * local.q + local.r)
  if (ring <= CORE_RADIUS) return local.r === 0 ? ring : 100 + ring
  if (local.r === 0) return ring === CORE_RADIUS + 1 && side > 0 ? undefined : ring
  // A landmark on the dyke would be a hole in it, so the dyke bends round.
  if (local.r === 1 && landmarks.some((mark) => mark.r === 0 && hexDistance(mark, local) === 1)) return ring

  const index = RINGS.indexOf(ring)
  const gateSide = index % 2 === 0 ? -1 : 1
  if (index < 0 || (Math.abs(local.r) === 1 && side === gateSide)) return undefined
  // From the far end towards the gate, so that every stone adds to the detour.
  return 200 + 100 * index + gateSide * (2 * local.q + local.r)
}

function legsAcross(landmarks: readonly Hex[]): number {
  return landmarks.slice(1).filter((to, index) => required(landmarks[index]).r > 0 !== to.r > 0).length
}

function draw({ tiles, ...stops }: GameMap, hub: Hex): Blueprint {
  const landmarksAfter = (turns: number): Hex[] => landmarksOf(stops).map((mark) => localTo(hub, turns, mark))
  const turns = required(best(DIRECTIONS.keys(), (count) => legsAcross(landmarksAfter(count)))).item
  const landmarks = landmarksAfter(turns)
  const reserved = new Set(landmarksOf(stops).map(hexKey))

  const cells = tiles
    .filter((at) => !reserved.has(hexKey(at)))
    .map((at) => ({ at, turn: turnToBuild(localTo(hub, turns, at), landmarks) }))
  const stones = cells
    .flatMap(({ at, turn }) => (turn === undefined ? [] : { at, turn }))
    .sort((a, b) => a.turn - b.turn)
  const lanes = cells.filter(({ at, turn }) => turn === undefined && hexDistance(at, hub) <= OUTER_RADIUS + 1)
  return { hub, stones: stones.map(({ at }) => at), lanes: new Set(lanes.map(({ at }) => hexKey(at))) }
}

const drawn = new WeakMap<GameMap, Blueprint>()

export function blueprintOf({ map, ore }: Board): Blueprint {
  const blueprint = drawn.get(map) ?? draw(map, ore.find(({ vein }) => vein === 'centre')?.at ?? ORIGIN)
  drawn.set(map, blueprint)
  return blueprint
}
