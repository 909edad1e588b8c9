import { useMemo, type ReactNode } from 'react'
import { hexDistance, hexesWithin, hexKey, ORIGIN, type Hex } from '../../../lib/hex'
import { Scenery, type Prop } from '../draw/Scenery'
import { chance } from '../noise'
import { placeOf } from '../space'
import { crag } from './gardenModels'
import { TURF_LEVEL } from './Garden'

/** The middle hangs as fewer, stouter columns; from `CLIFF_FROM` outwards every hex has its own. */
const CORE = { rings: 6, size: 2, depth: 19 }
const CLIFF_FROM = 13

function column(at: Hex, top: number, size: number, depth: number): Prop {
  const { x, z } = placeOf(at)
  const own = chance(hexKey(at), size)
  const stretch = (depth * (0.7 + own * 0.6)) / size
  return {
    model: crag,
    at: { x: x * size, y: top, z: z * size },
    size,
    stretch,
    tint: 0.8 + chance(hexKey(at), 9) * 0.35,
  }
}

function columnsUnder(tiles: readonly Hex[], turf: readonly Hex[]): Prop[] {
  const ring = (at: Hex): number => hexDistance(at, ORIGIN)
  const cliffDepth = (at: Hex): number => Math.max(6.4 - (ring(at) - CLIFF_FROM) * 1.05, 2.2)
  return [
    ...turf.map((at) => column(at, TURF_LEVEL - 0.25, 1, cliffDepth(at))),
    ...tiles.filter((at) => ring(at) >= CLIFF_FROM).map((at) => column(at, -0.09, 1, cliffDepth(at))),
    ...hexesWithin(ORIGIN, CORE.rings).map((at) => column(at, -1, CORE.size, CORE.depth - ring(at) * 2)),
  ]
}

/** The rock that the island tapers away in. */
export function Underside({ tiles, turf }: { tiles: readonly Hex[]; turf: readonly Hex[] }): ReactNode {
  const props = useMemo(() => columnsUnder(tiles, turf), [tiles, turf])
  return <Scenery props={props} />
}
