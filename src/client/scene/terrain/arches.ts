import { distinctHexes, type Hex } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import type { Piece } from '../draw/sculpt'
import { PALETTE, TIMBER } from '../palette'
import { atHeight, floorOf, placeBetween, placeOf, stepTowards, yawTowards, type Place } from '../space'
import { edgesOf, runsOf } from './edges'
import { beam, post, raised } from './masonry'
import { torch } from './pits'
import { planked } from './planks'

const LINTEL = 1.25

/** Boards on the slope, which would otherwise be hard to tell from level slate. */
const boardsOn = (end: Hex, stairs: readonly Stair[]): Piece[] =>
  edgesOf(end, stairs)
    .filter(({ from, to }) => from.y !== floorOf(end.z) || to.y !== floorOf(end.z))
    .flatMap(({ from, to }) =>
      planked(
        [placeOf(end), from, to].map((at) => raised(at, 0.015)),
        0,
        end.z * 0.7 - 0.1,
      ),
    )

/** At each mouth of a tunnel, a ramp under a timber frame with a torch on either post. */
export function archesOf(stairs: readonly Stair[]): { pieces: Piece[]; flames: Place[] } {
  const thresholds = distinctHexes(stairs.map(({ low }) => low)).flatMap((at) => edgesOf(at, stairs))
  const arches = runsOf(thresholds.filter(({ stair }) => stair))
  const flames = arches.flatMap(([left, right]) =>
    [left, right].map((foot) => stepTowards(atHeight(foot, 0.75), yawTowards(left, right) - Math.PI / 2, 0.26)),
  )
  const pieces = arches.flatMap(([left, right]) => {
    const along = (share: number, height: number): Place => atHeight(placeBetween(left, right, share), height)
    return [
      ...[left, right].map((foot) => post(raised(foot, -0.3), LINTEL, 0.26, TIMBER)),
      beam(along(-0.14, LINTEL), along(1.14, LINTEL), 0.32, TIMBER, 0.24),
      beam(along(0, LINTEL - 0.6), along(0.22, LINTEL), 0.14, TIMBER),
      beam(along(1, LINTEL - 0.6), along(0.78, LINTEL), 0.14, TIMBER),
      ...[-0.2, 1.2].map((end) =>
        beam(along(end, LINTEL + 0.16), along(0.5, LINTEL + 0.42), 0.34, PALETTE.vermilion, 0.1),
      ),
    ]
  })
  const ramps = distinctHexes(stairs.flatMap(({ low, high }) => [low, high])).flatMap((end) => boardsOn(end, stairs))
  return { pieces: [...pieces, ...ramps, ...flames.flatMap(torch)], flames }
}
