import { Fragment, useMemo, type ReactNode } from 'react'
import { hexKey } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import { Scenery } from '../draw/Scenery'
import { useStage } from '../draw/stageContext'
import { useDraw } from '../draw/useDraw'
import { lampsOf } from '../island/ground'
import type { GroundColours } from '../island/groundMaterial'
import { Underside } from '../island/Underside'
import { archesOf } from './arches'
import { coversOf, isSeenThrough } from './covers'
import { Flames } from './Flames'
import { Floor } from './Floor'
import { inPlace } from './masonry'
import { Peaks } from './Peaks'
import { KEEL_TOP, pitsOf } from './pits'
import { cragOn, flanksOf, growthOn, lightsOn, planMountains } from './planCavern'
import type { LandProps } from './Landscape'
import { usePaving } from './usePaving'
import { Veil } from './Veil'

const SLATE: GroundColours = { STONE: 'vec3(0.26, 0.27, 0.47)', MOSS: 'vec3(0.17, 0.35, 0.49)' }

function cavernOf(map: GameMap, terrain: Terrain, lavish: boolean) {
  const { stairs, features } = terrain
  const crags = features.filter(({ kind }) => kind === 'crags').flatMap(({ hexes }) => hexes)
  const { ledges, brink, rocks, peaks } = planMountains(map, terrain)
  const tunnels = coversOf(terrain).map((roof, index) => ({
    roof,
    flanks: flanksOf(required(terrain.tunnels[index]), crags).map((flank) => ({
      ...flank,
      props: flank.hexes.flatMap(cragOn),
    })),
  }))
  const hollow = tunnels.flatMap(({ flanks }) => flanks.flatMap(({ hexes }) => hexes))
  const [pits, arches] = [pitsOf(map.tiles, stairs, hollow), archesOf(stairs)]
  const flames = [...pits.flames, ...arches.flames]
  const lights = lightsOn([...rocks, ...crags])
  const roofs = tunnels.flatMap(({ roof }) => roof.tiles)
  const open = clearOf(map.tiles, roofs)
  const props = [
    ...ledges,
    ...[...rocks, ...clearOf(crags, hollow)].flatMap(cragOn),
    ...clearOf(
      open,
      stairs.map(({ high }) => high),
    ).flatMap((at) => growthOn(at, lavish)),
    ...inPlace([...pits.pieces, ...arches.pieces]),
  ]
  const lamps = [
    ...lampsOf(map, { lanterns: [] }),
    ...lights,
    ...flames.map((at) => ({ at, colour: '#905018', reach: 2.8 })),
  ]
  return { tunnels, brink, peaks, props, flames, lights, lamps, tiles: [...open, ...map.tiles.filter(isUnderground)] }
}

/** Slate in a ring of mountains, with tunnels under its ridges. */
export function Cavern({ map, terrain, seenThrough, deep }: LandProps): ReactNode {
  const { lavish } = useStage()
  const cavern = useMemo(() => cavernOf(map, terrain, lavish), [map, terrain, lavish])
  const paving = usePaving(cavern.lamps, terrain.stairs, SLATE)

  useDraw((paint, { idle }) => {
    if (lavish)
      for (const { at, colour } of cavern.lights) paint.glow(at, 3.6, colour, 0.36 + Math.sin(idle + at.x) * 0.1)
  })

  return (
    <>
      <Floor tiles={cavern.tiles} paving={paving} />
      <Scenery props={cavern.props} />
      <Peaks peaks={cavern.peaks} />
      <Underside turf={cavern.brink} deep={deep} top={KEEL_TOP} />
      <Flames at={cavern.flames} />
      {cavern.tunnels.map(({ roof, flanks }) => {
        const faded = isSeenThrough(roof, seenThrough)
        return (
          <Fragment key={hexKey(required(roof.tiles[0]))}>
            <Veil level={roof.level} faded={faded}>
              <Floor tiles={roof.tiles} paving={paving} />
            </Veil>
            {flanks.map(({ side, props }) => (
              <Veil key={side} level={roof.level + 1} faded={faded} side={side} faintest={0.3}>
                <Scenery props={props} />
              </Veil>
            ))}
          </Fragment>
        )
      })}
    </>
  )
}
