import { distinctHexes, type Hex } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import type { Piece } from '../draw/sculpt'
import { atHeight, floorOf, placeOf, stepTowards, yawTowards, type Place } from '../space'
import { edgesOf, runsOf } from './edges'
import { raised } from './masonry'
import { torch } from './pits'
import { planked } from './planks'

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

/** The left and right ends of the threshold at each mouth, as seen from outside. */
export function thresholdsOf(stairs: readonly Stair[]): [left: Place, right: Place][] {
  const edges = distinctHexes(stairs.map(({ low }) => low)).flatMap((at) => edgesOf(at, stairs))
  return runsOf(edges.filter(({ stair }) => stair))
}

/** At each mouth of a tunnel, a ramp with a torch on either side. */
export function rampsOf(stairs: readonly Stair[]): { pieces: Piece[]; flames: Place[] } {
  const flames = thresholdsOf(stairs).flatMap(([left, right]) =>
    [left, right].map((foot) => stepTowards(atHeight(foot, 0.48), yawTowards(left, right) - Math.PI / 2, 1.5)),
  )
  const ramps = distinctHexes(stairs.flatMap(({ low, high }) => [low, high])).flatMap((end) => boardsOn(end, stairs))
  return { pieces: [...ramps, ...flames.flatMap(torch)], flames }
}
