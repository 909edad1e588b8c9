import type { Hex } from '../../../lib/hex'
import { required } from '../../../lib/required'
import { clearOf } from '../../../rules/map/layout'
import { isUnderground, type Terrain } from '../../../rules/map/terrain'
import type { GameMap } from '../../../rules/run'
import type { Prop } from '../draw/bake'
import type { Pose } from '../draw/Figures'
import { lampsOf, type Lamp } from '../island/ground'
import { stepTowards, type Place } from '../space'
import { coversOf, type Cover } from './covers'
import { thresholdsOf } from './edges'
import { inPlace } from './masonry'
import { pitsOf } from './pits'
import { cragOn, flanksOf, growthOn, lightsOn, planMountains } from './planCavern'
import { flamesOf, piers, portalOver } from './portal'
import { ridgeOver } from './ridge'
import type { Outcrop } from './Ridges'
import { coverOpacity, type Opacity } from './sight'

interface CavernParts {
  /** Those that never fade. */
  tiles: Hex[]
  props: Prop[]
  tunnels: { roof: Cover; opacity: Opacity; flanks: { side: number; props: Prop[] }[] }[]
  outcrops: Outcrop[]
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
    flanks: flanksOf(required(terrain.tunnels[index]), crags).map((flank) => ({
      ...flank,
      props: flank.hexes.flatMap(cragOn),
    })),
  }))
  const hollow = tunnels.flatMap(({ flanks }) => flanks.flatMap(({ hexes }) => hexes))
  const pits = pitsOf(map.tiles, stairs, hollow)
  const portals = thresholdsOf(stairs).map(portalOver)
  const flames = [...pits.flames, ...portals.flatMap(flamesOf)]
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
    ...portals.map((pose) => ({ ...pose, model: piers })),
    ...inPlace(pits.pieces),
  ]
  const doorways = portals.map(({ at, yaw }) => ({ at: stepTowards(at, yaw, 1.5), colour: '#c06820', reach: 3.4 }))
  const lamps = [...lampsOf(map, { lanterns: [] }), ...lights, ...doorways]
  const outcrops = tunnels.flatMap(({ roof }) => ridgeOver(roof, stairs))
  const tiles = [...open, ...map.tiles.filter(isUnderground)]
  return { tunnels, brink, peaks, props, flames, lights, lamps, tiles, outcrops }
}
