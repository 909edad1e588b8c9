import { distinctHexes } from '../../../lib/hex'
import type { Stair } from '../../../rules/map/terrain'
import type { Piece } from '../draw/sculpt'
import { PALETTE, TIMBER } from '../palette'
import { atHeight, placeBetween, stepTowards, yawTowards, type Place } from '../space'
import { edgesOf, runsOf } from './edges'
import { beam, post, raised } from './masonry'
import { torch } from './pits'

const LINTEL = 1.25

/** A timber frame over each mouth of a tunnel, with a torch on either post. */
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
  return { pieces: [...pieces, ...flames.flatMap(torch)], flames }
}
