import { useMemo, type ReactNode } from 'react'
import { hexDistance, hexesWithin, hexKey, neighboursOf, ORIGIN, type Hex } from '../../../lib/hex'
import type { Prop } from '../draw/bake'
import { Scenery } from '../draw/Scenery'
import { chance } from '../noise'
import { placeOf } from '../space'
import { crag } from './gardenModels'
import { TURF_LEVEL } from './Garden'

interface UndersideProps {
  tiles: readonly Hex[]
  turf: readonly Hex[]
  /** Without it there are only the outer cliffs, which is nearly all that shows from above. */
  deep: boolean
}

/** The middle hangs as fewer, stouter columns; from `CLIFF_FROM` outwards every hex has its own. */
const CORE = { rings: 6, size: 2, depth: 27, taper: 3.1 }
const CLIFF_FROM = 13

function column(at: Hex, top: number, size: number, depth: number): Prop {
  const { x, z } = placeOf(at)
  const own = chance(hexKey(at), size)
  const stretch = (depth * (0.75 + own * 0.5)) / size
  return {
    model: crag,
    at: { x: x * size, y: top, z: z * size },
    size,
    stretch,
    tint: 0.8 + chance(hexKey(at), 9) * 0.35,
  }
}

function columnsUnder({ tiles, turf, deep }: UndersideProps): Prop[] {
  const ring = (at: Hex): number => hexDistance(at, ORIGIN)
  const cliffDepth = (at: Hex): number => Math.max(8 - (ring(at) - CLIFF_FROM) * 1.5, 2.2)
  const garden = new Set(turf.map(hexKey))
  const isCoast = (at: Hex): boolean => neighboursOf(at).some((neighbour) => garden.has(hexKey(neighbour)))
  const cliff = tiles.filter((at) => isCoast(at) || (deep && ring(at) >= CLIFF_FROM))
  const core = deep ? hexesWithin(ORIGIN, CORE.rings) : []
  return [
    ...turf.map((at) => column(at, TURF_LEVEL - 0.25, 1, cliffDepth(at))),
    ...cliff.map((at) => column(at, -0.09, 1, cliffDepth(at))),
    ...core.map((at) => column(at, -1, CORE.size, CORE.depth - ring(at) * CORE.taper)),
  ]
}

/** The rock that the island tapers away in. */
export function Underside({ tiles, turf, deep }: UndersideProps): ReactNode {
  const props = useMemo(() => columnsUnder({ tiles, turf, deep }), [tiles, turf, deep])
  return <Scenery props={props} />
}
