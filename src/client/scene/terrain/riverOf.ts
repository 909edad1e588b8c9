import { LEVELS } from '../../../content/worlds'
import { hexKey, type Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import { lampsOf, type Lamp } from '../island/ground'
import type { Rim } from '../island/planRim'
import { PALETTE, TIMBER } from '../palette'
import type { Place } from '../space'
import { banksOf } from './banks'
import { coversOf, type Cover } from './covers'
import { flightOf, LACQUER } from './decks'
import { amongColumns } from './edges'
import { inPlace } from './masonry'
import { pitsOf } from './pits'
import { hexesOf, planRiver, type Course } from './planRiver'
import { structureOf } from './structures'

const STONE_STEPS = [PALETTE.darkStone, '#b0b8d0'] as const

interface RiverParts {
  course: Course
  rim: Rim
  /** Those that never fade. */
  tiles: Hex[]
  overgrown: Hex[]
  props: Prop[]
  built: { cover: Cover; props: Prop[] }[]
  cellarRoof: Cover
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
  const built = decks.map((cover) => {
    const { frame, skin, lanterns } = structureOf(cover, deckTiles, stairs)
    return { cover, frame, lanterns, props: inPlace(skin) }
  })
  const cellar = pitsOf(map.tiles, stairs)
  const isCliff = amongColumns(cliffs)
  const flights = stairs.flatMap((stair) => {
    if (isCliff(stair.high)) return flightOf(stair, STONE_STEPS, PALETTE.stone)
    return stair.kind === 'stairs' ? flightOf(stair, TIMBER, LACQUER) : []
  })
  const covering = new Set(covers.flatMap(({ tiles }) => tiles).map(hexKey))
  const tiles = map.tiles.filter((at) => !covering.has(hexKey(at)))
  const flames = [...cellar.flames, ...built.flatMap(({ lanterns }) => lanterns)]
  const stairEnds = stairs.flatMap(({ low, high }) => [low, high])
  return {
    course,
    rim,
    built,
    cellarRoof: required(covers.find(({ level }) => level === LEVELS.ground)),
    tiles,
    flames,
    overgrown: clearOf(
      tiles.filter((at) => !isUnderground(at)),
      stairEnds,
    ),
    lamps: [...lampsOf(map, rim), ...flames.map((at) => ({ at, colour: '#704018', reach: 2.6 }))],
    props: [
      ...banksOf(course, cliffs, stairs),
      ...inPlace([...cellar.pieces, ...flights, ...built.flatMap(({ frame }) => frame)]),
    ],
  }
}
