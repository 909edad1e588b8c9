import { useMemo, type ReactNode } from 'react'
import { LEVELS } from '../../../content/worlds'
import { hexKey } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { Garden } from '../island/Garden'
import { lampsOf } from '../island/ground'
import { Undergrowth } from '../island/Undergrowth'
import { Underside } from '../island/Underside'
import { PALETTE, TIMBER } from '../palette'
import { banksOf } from './banks'
import { coversOf, isSeenThrough } from './covers'
import { boardsOf, flightOf, LACQUER } from './decks'
import { amongColumns } from './edges'
import { Flames } from './Flames'
import { Floor } from './Floor'
import type { LandProps } from './Landscape'
import { inPlace } from './masonry'
import { KEEL_TOP, pitsOf } from './pits'
import { hexesOf, planRiver } from './planRiver'
import { structureOf } from './structures'
import { usePaving } from './usePaving'
import { Veil } from './Veil'
import { Water } from './Water'

const STONE_STEPS = [PALETTE.darkStone, '#b0b8d0'] as const

function riverOf(map: GameMap, terrain: Terrain) {
  const { stairs } = terrain
  const { course, rim } = planRiver(map, terrain)
  const cliffs = hexesOf(terrain, 'cliffs')
  const covers = coversOf(terrain)
  const decks = covers.filter(({ level }) => level === LEVELS.high).flatMap(({ tiles }) => tiles)
  const built = covers.map((cover) => {
    const floor = { frame: [], lanterns: [], skin: [] }
    const parts =
      cover.level === LEVELS.high
        ? structureOf(cover, decks, stairs)
        : { ...floor, skin: boardsOf(cover.tiles, [], [], 0) }
    return { ...parts, cover, props: inPlace(parts.skin) }
  })
  const cellar = pitsOf(map.tiles, stairs)
  const isCliff = amongColumns(cliffs)
  const flights = stairs.flatMap((stair) => {
    if (isCliff(stair.high)) return flightOf(stair, STONE_STEPS, PALETTE.stone)
    return stair.kind === 'stairs' ? flightOf(stair, TIMBER, LACQUER) : []
  })
  const boarded = new Set(covers.flatMap(({ tiles }) => tiles).map(hexKey))
  const tiles = map.tiles.filter((at) => !boarded.has(hexKey(at)))
  const flames = [...cellar.flames, ...built.flatMap(({ lanterns }) => lanterns)]
  const stairEnds = stairs.flatMap(({ low, high }) => [low, high])
  return {
    course,
    rim,
    built,
    tiles,
    flames,
    overgrown: clearOf(
      tiles.filter((at) => !isUnderground(at)),
      stairEnds,
    ),
    lamps: [...lampsOf(map, rim), ...flames.map((at) => ({ at, colour: '#905018', reach: 3.2 }))],
    props: inPlace([
      ...banksOf(course, cliffs, stairs),
      ...cellar.pieces,
      ...flights,
      ...built.flatMap(({ frame }) => frame),
    ]),
  }
}

/** A garden with a river through it, and all that is built over both. */
export function River({ map, terrain, seenThrough, deep }: LandProps): ReactNode {
  const { lavish } = useStage()
  const river = useMemo(() => riverOf(map, terrain), [map, terrain])
  const paving = usePaving(river.lamps, terrain.stairs)

  return (
    <>
      <Floor tiles={river.tiles} paving={paving} />
      <Undergrowth tiles={river.overgrown} lavish={lavish} />
      <Garden rim={river.rim} />
      <Underside turf={river.rim.turf} deep={deep} top={KEEL_TOP} />
      <Scenery props={river.props} />
      <Water course={river.course} />
      <Flames at={river.flames} />
      {river.built.map(({ cover, props }) => (
        <Veil key={hexKey(required(cover.tiles[0]))} level={cover.level} faded={isSeenThrough(cover, seenThrough)}>
          <Scenery props={props} />
        </Veil>
      ))}
    </>
  )
}
