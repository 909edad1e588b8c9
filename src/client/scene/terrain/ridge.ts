import type { Hex } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import { groundDistance, HEX_WIDTH, placeOf, type Place } from '../space'
import type { Cover } from './covers'
import { amongColumns, thresholdsOf } from './edges'
import { passage } from './passage'
import { crestOn, rockfallOn } from './planCavern'
import { arch, portalOver } from './portal'
import type { Outcrop } from './Ridges'
import { archStands, isBuried, rockStands, type Sight } from './sight'

/** The crest over a tunnel, and at either end an arch with a passage behind it. A wall there is more rock. */
export function ridgeOver(roof: Cover, allStairs: readonly Stair[]): Outcrop[] {
  const stairs = allStairs.filter(({ low }) => amongColumns(roof.tiles)(low))
  const mouths = stairs.map(({ high }) => high)
  const near = (tiles: readonly Hex[], place: Place, hexes = 1.1): Hex[] =>
    tiles.filter((at) => groundDistance(placeOf(at), place) < HEX_WIDTH * hexes)
  const portals = thresholdsOf(stairs).map(portalOver)
  return [
    ...roof.tiles.map((at) => {
      const stands = rockStands(near(roof.tiles, placeOf(at)), roof)
      return { ...crestOn(at, roof.tiles), stands: (sight: Sight) => isBuried(sight, at) || stands(sight) }
    }),
    ...mouths.flatMap((at) =>
      rockfallOn(at).map((rock) => ({ ...rock, stands: (sight: Sight) => isBuried(sight, at) })),
    ),
    ...portals.flatMap((pose) => [
      { model: passage, pose, stands: rockStands(near([...roof.tiles, ...mouths], pose.at), roof) },
      { model: arch, pose, stands: archStands([...near(mouths, pose.at), ...near(roof.tiles, pose.at, 0.6)]) },
    ]),
  ]
}
