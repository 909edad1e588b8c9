import { MEADOW } from '../../content/meadow'
import { DIRECTIONS, hexDistance, hexesWithin, hexKey, neighboursOf, ORIGIN, stepFrom, type Hex } from '../../lib/hex'
import type { Random } from '../../lib/random'
import { required } from '../../lib/required'

const FEWEST_NEIGHBOURS = 2
const BAY_NEIGHBOURS = 4

/** The land while it is being shaped. Nothing changes near a landmark. */
class Land {
  private readonly tiles = new Map<number, Hex>()

  constructor(private readonly landmarks: readonly Hex[]) {
    for (const tile of [...hexesWithin(ORIGIN, MEADOW.radius), ...landmarks]) this.tiles.set(hexKey(tile), tile)
  }

  has = (tile: Hex): boolean => this.tiles.has(hexKey(tile))

  /** Tells whether anything changed. */
  set(tile: Hex, isLand: boolean): boolean {
    const calm = this.landmarks.some((landmark) => hexDistance(landmark, tile) <= MEADOW.calmRadius)
    if (calm || this.has(tile) === isLand) return false
    if (isLand) this.tiles.set(hexKey(tile), tile)
    else this.tiles.delete(hexKey(tile))
    return true
  }
}

const direction = (index: number): Hex => required(DIRECTIONS[index % DIRECTIONS.length])
const corner = (side: number): Hex => stepFrom(ORIGIN, direction(side), MEADOW.radius)
const outwardOf = (tile: Hex): Hex[] =>
  neighboursOf(tile).filter((next) => hexDistance(next, ORIGIN) > hexDistance(tile, ORIGIN))

function sectionsOfSide(side: number): Hex[][] {
  const { radius, coastSection } = MEADOW
  return Array.from({ length: radius / coastSection }, (_, section) =>
    Array.from({ length: coastSection }, (_, index) =>
      stepFrom(corner(side), direction(side + 2), section * coastSection + index),
    ),
  )
}

function growOrShrink(land: Land, stretch: readonly Hex[], random: Random): void {
  const draw = random()
  if (draw < MEADOW.coastChange) stretch.flatMap(outwardOf).forEach((tile) => land.set(tile, true))
  else if (draw < 2 * MEADOW.coastChange) stretch.forEach((tile) => land.set(tile, false))
}

/** Drops spits and fills bays until none is left. */
function smooth(land: Land, area: readonly Hex[]): void {
  const shore = area.filter((tile) => hexDistance(tile, ORIGIN) >= MEADOW.radius - 1)
  for (let changed = true; changed;) {
    changed = false
    for (const tile of shore) {
      const neighbours = neighboursOf(tile).filter(land.has).length
      if (neighbours < FEWEST_NEIGHBOURS && land.set(tile, false)) changed = true
      if (neighbours >= BAY_NEIGHBOURS && land.set(tile, true)) changed = true
    }
  }
}

/** A hexagon with a ragged coast. Only its outermost ring can be lost, so the landmarks always stay connected. */
export function shapeIsland(landmarks: readonly Hex[], random: Random): Hex[] {
  const land = new Land(landmarks)
  const sides = DIRECTIONS.map((_, side) => side)
  for (const section of sides.flatMap(sectionsOfSide)) growOrShrink(land, section, random)
  for (const side of sides) growOrShrink(land, [corner(side)], random)
  const area = hexesWithin(ORIGIN, MEADOW.radius + 1)
  smooth(land, area)
  return area.filter(land.has)
}
