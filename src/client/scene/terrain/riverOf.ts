import { LEVELS } from '../../../content/worlds'
import { hexKey, sameHex, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Piece } from '../draw/sculpt'
import { lampsOf, type Lamp } from '../island/ground'
import type { Rim } from '../island/planRim'
import { PALETTE, TIMBER } from '../palette'
import type { Place } from '../space'
import { banksOf } from './banks'
import { builtOf, type Built } from './built'
import { coversOf } from './covers'
import { flightOf, LACQUER } from './decks'
import { amongColumns } from './edges'
import { inPlace } from './masonry'
import { pitsOf } from './pits'
import { hexesOf, planRiver, type Course } from './planRiver'
import { coverOpacity, type Opacity } from './sight'
import { structureOf } from './structures'

const STONE_STEPS = [PALETTE.darkStone, '#b0b8d0'] as const

interface RiverParts {
  course: Course
  rim: Rim
  /** Those that never fade. */
  tiles: Hex[]
  overgrown: Hex[]
  props: Prop[]
  built: Built[]
  cellarRoof: { tiles: Hex[]; opacity: Opacity }
  flames: Place[]
  lamps: Lamp[]
}

/** All that is drawn of River, sorted by what draws it. */
export function riverOf(map: GameMap, terrain: Terrain): RiverParts {
  const { stairs } = terrain
  const { course, rim } = planRiver(map, terrain)
  const cliffs = hexesOf(terrain, 'cliffs')
  const covers = coversOf(terrain)
  const decks = covers.filter(({ level }) => level === LEVELS.high)
  const deckTiles = decks.flatMap(({ tiles }) => tiles)
  const flightsTo = (floor: readonly Hex[]): Piece[] =>
    stairs
      .filter(({ kind, high }) => kind === 'stairs' && floor.some((at) => sameHex(at, high)))
      .flatMap((stair) => flightOf(stair, TIMBER, LACQUER))
  const built = decks.flatMap((cover) => builtOf(cover, structureOf(cover, deckTiles, stairs), flightsTo(cover.tiles)))
  const cellar = pitsOf(map.tiles, stairs)
  const cellarRoof = required(covers.find(({ level }) => level === LEVELS.ground))
  const isCliff = amongColumns(cliffs)
  const flights = [
    ...stairs.filter(({ high }) => isCliff(high)).flatMap((stair) => flightOf(stair, STONE_STEPS, PALETTE.stone)),
    ...flightsTo(map.tiles.filter(({ z }) => z === LEVELS.ground)),
  ]
  const covering = new Set(covers.flatMap(({ tiles }) => tiles).map(hexKey))
  const tiles = map.tiles.filter((at) => !covering.has(hexKey(at)))
  const flames = [...cellar.flames, ...built.flatMap(({ lanterns }) => lanterns ?? [])]
  const stairEnds = stairs.flatMap(({ low, high }) => [low, high])
  return {
    course,
    rim,
    built,
    cellarRoof: { tiles: cellarRoof.tiles, opacity: coverOpacity(cellarRoof) },
    tiles,
    flames: cellar.flames,
    overgrown: clearOf(
      tiles.filter((at) => !isUnderground(at)),
      stairEnds,
    ),
    lamps: [...lampsOf(map, rim), ...flames.map((at) => ({ at, colour: '#704018', reach: 2.6 }))],
    props: [...banksOf(course, cliffs, stairs), ...inPlace([...cellar.pieces, ...flights])],
  }
}
