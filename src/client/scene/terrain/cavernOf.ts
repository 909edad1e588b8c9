import type { Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Pose } from '../draw/Figures'
import { lampsOf, type Lamp } from '../island/ground'
import { placeBetween, type Place } from '../space'
import { coversOf, type Cover } from './covers'
import { amongColumns } from './edges'
import { inPlace } from './masonry'
import { pitsOf } from './pits'
import { cragOn, flanksOf, growthOn, lightsOn, planMountains } from './planCavern'
import { portalOver } from './portal'
import { rampsOf, thresholdsOf } from './ramps'
import { coverOpacity, portalOpacity, type Opacity } from './sight'

interface Portal {
  key: number
  opacity: Opacity
  props: Prop[]
}

interface CavernParts {
  /** Those that never fade. */
  tiles: Hex[]
  props: Prop[]
  tunnels: { roof: Cover; opacity: Opacity; portals: Portal[]; flanks: { side: number; props: Prop[] }[] }[]
  brink: Hex[]
  peaks: Pose[]
  flames: Place[]
  /** The crystals and mushrooms among the lamps. */
  lights: Lamp[]
  lamps: Lamp[]
}

/** All that is drawn of Cavern, sorted by what draws it. */
export function cavernOf(map: GameMap, terrain: Terrain, lavish: boolean): CavernParts {
  const { stairs, features } = terrain
  const crags = features.filter(({ kind }) => kind === 'crags').flatMap(({ hexes }) => hexes)
  const { ledges, brink, rocks, peaks } = planMountains(map, terrain)
  const tunnels = coversOf(terrain).map((roof, index) => ({
    roof,
    opacity: coverOpacity(roof),
    portals: thresholdsOf(stairs.filter(({ low }) => amongColumns(roof.tiles)(low))).map((ends, key) => ({
      key,
      opacity: portalOpacity(roof, placeBetween(...ends, 0.5)),
      props: inPlace(portalOver(ends)),
    })),
    flanks: flanksOf(required(terrain.tunnels[index]), crags).map((flank) => ({
      ...flank,
      props: flank.hexes.flatMap(cragOn),
    })),
  }))
  const hollow = tunnels.flatMap(({ flanks }) => flanks.flatMap(({ hexes }) => hexes))
  const [pits, ramps] = [pitsOf(map.tiles, stairs, hollow), rampsOf(stairs)]
  const flames = [...pits.flames, ...ramps.flames]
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
    ...inPlace([...pits.pieces, ...ramps.pieces]),
  ]
  const lamps = [...lampsOf(map, { lanterns: [] }), ...lights]
  return { tunnels, brink, peaks, props, flames, lights, lamps, tiles: [...open, ...map.tiles.filter(isUnderground)] }
}
