import { MEADOW } from '../../content/meadow'
import { TRAITS } from '../../content/traits'
import { hexesWithin, ORIGIN, sameHex, type Hex } from '../../lib/hex'
import type { Board, GameMap, Tower } from '../run'
import { gridOf } from './grid'
import { pathFinder } from './path'

export interface Route {
  /** Every step from the entry to the exit. */
  hexes: Hex[]
  /** Where in `hexes` each checkpoint is reached. */
  checkpointSteps: number[]
}

type Maze = Pick<Board, 'map' | 'towers'>

const found = new WeakMap<readonly Tower[], { map: Board['map']; route: Route }>()

/** The route through a maze, or the first of its legs that is cut. */
export function findRoute({ map, towers }: Maze): Route | { cutLeg: number } {
  const known = found.get(towers)
  if (known?.map === map) return known.route

  const findPath = pathFinder(gridOf(map), towers)
  const route: Route = { hexes: [map.entry], checkpointSteps: [] }
  let from = map.entry
  for (const [leg, to] of [...map.checkpoints, map.exit].entries()) {
    const path = findPath(from, to)
    if (!path) return { cutLeg: leg }
    route.hexes.push(...path.slice(1))
    if (leg < map.checkpoints.length) route.checkpointSteps.push(route.hexes.length - 1)
    from = to
  }
  found.set(towers, { map, route })
  return route
}

/** The same, for `towers` that fill one hex more than a maze does. A stone off the route never changes it. */
export function findRouteAfter(maze: Maze, towers: Maze['towers'], filled: Hex): ReturnType<typeof findRoute> {
  const known = found.get(maze.towers)
  if (known?.map === maze.map && !known.route.hexes.some((step) => sameHex(step, filled))) found.set(towers, known)
  return findRoute({ map: maze.map, towers })
}

/** For a board that came from the rules, which never let a route be cut. */
export function routeOf(maze: Maze): Route {
  const route = findRoute(maze)
  if ('cutLeg' in route) throw new Error(`Leg ${route.cutLeg} of the route is cut`)
  return route
}

/** The place of a flyer above a hex. */
export const aloft = ({ q, r }: Hex): Hex => ({ q, r, z: TRAITS.flying.level })

/** Open air over every hex of any island. */
const SKY = hexesWithin(ORIGIN, MEADOW.radius + 1)
const flights = new WeakMap<GameMap, Route>()

/** Flyers take the way of an empty, flat map, which is straight from checkpoint to checkpoint, one level up. */
export function flightRouteOf(map: GameMap): Route {
  const known = flights.get(map)
  if (known) return known
  const flat = map.terrain ? { ...map, tiles: SKY, terrain: undefined } : map
  const { hexes, checkpointSteps } = routeOf({ map: flat, towers: [] })
  const flight = { hexes: hexes.map(aloft), checkpointSteps }
  flights.set(map, flight)
  return flight
}
