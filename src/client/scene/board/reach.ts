import { LEVELS } from '../../../content/worlds'
import { hex, hexDistance, hexesWithin, neighboursOf, sameHex, type Hex } from '../../../lib/hex'
import { isTile } from '../../../rules/map/grid'
import { coverOf, isSheltered } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Marks } from '../contract'
import { TOP_DOWN } from '../levels'
import { groundDistance, placeOf, stepTowards, yawTowards, type Place } from '../space'

/** A tower's range as it is drawn. */
export interface Reach {
  reached: Hex[]
  /** The tiles within range that a roof, a deck or the ground keeps from the tower. */
  sheltered: Hex[]
  /** It follows the edges of the hexes, since range is counted in steps and a circle would lie at the corners. */
  outline: [Place, Place][]
}

const OUTLINE_HEIGHT = 0.12

/** The side that a hex shares with a neighbour. */
function sideBetween(inside: Hex, outside: Hex): [Place, Place] {
  const centre = placeOf(inside, OUTLINE_HEIGHT)
  const yaw = yawTowards(centre, placeOf(outside))
  return [stepTowards(centre, yaw - Math.PI / 6, 1), stepTowards(centre, yaw + Math.PI / 6, 1)]
}

/** Upright lines that join the sides where they meet on different levels. */
const risersOf = (sides: readonly [Place, Place][]): [Place, Place][] =>
  sides.flatMap(([, end]) =>
    sides
      .filter(([start]) => start.y !== end.y && groundDistance(start, end) < 0.01)
      .map(([start]): [Place, Place] => [end, start]),
  )

export function reachOf(map: GameMap, { at, radius, minRadius = 0, underground }: NonNullable<Marks['range']>): Reach {
  const isInRange = (other: Hex): boolean => hexDistance(other, at) >= minRadius && hexDistance(other, at) <= radius
  const isHidden = (other: Hex): boolean => isSheltered(coverOf(map), at, other, underground)
  // The ground counts even where it has no tile, so that the shape stays whole over water and beyond the coast.
  const stacks = hexesWithin(at, radius)
    .filter(isInRange)
    .map(({ q, r }) => TOP_DOWN.map((z) => hex(q, r, z)).filter((on) => on.z === LEVELS.ground || isTile(map, on)))
  // The outline passes under a deck, and climbs only what it cannot pass under.
  const cliffs = map.terrain?.features.find(({ kind }) => kind === 'cliffs')?.hexes ?? []
  const floors = stacks.flatMap(
    (stack) => stack.find((on) => on.z === LEVELS.ground || cliffs.some((top) => sameHex(top, on))) ?? [],
  )
  const sides = floors.flatMap((inside) =>
    neighboursOf(inside)
      .filter((neighbour) => !isInRange(neighbour))
      .map((outside) => sideBetween(inside, outside)),
  )
  return {
    reached: stacks.flat().filter((on) => !isHidden(on)),
    sheltered: stacks.flat().filter((on) => isHidden(on) && isTile(map, on)),
    outline: [...sides, ...risersOf(sides)],
  }
}
