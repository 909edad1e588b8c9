import { useMemo, type ReactNode } from 'react'
import { hexesWithin, hexKey, ORIGIN, type Hex } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import type { Prop } from '../draw/bake'
import type { Model } from '../draw/Figures'
import { Scenery } from '../draw/Scenery'
import { around, joined, piece } from '../draw/sculpt'
import { crystal, roughened, spike, turned } from '../draw/shapes'
import { chance } from '../noise'
import { PALETTE } from '../palette'
import { groundDistance, MIDDLE, placeOf, stepTowards } from '../space'
import { TURF_LEVEL } from './gardenModels'

/** Rock in ledges, which hangs from y = 0 to about y = −1, to be stretched. */
const crag: Model = () =>
  piece(
    roughened(
      turned(5, [0, -1], [0.45, -0.78], [0.62, -0.5], [0.92, -0.42], [0.9, -0.2], [1.12, -0.12], [1.05, 0]),
      3,
      0.24,
    ),
    ['#4a3c88', '#7c7aa4'],
    { glow: 0.2 },
  )

const vines: Model = () =>
  around(5, (vine) =>
    piece(spike(0.22, 1 + chance(vine) * 2, 3), ['#285c55', '#4f9c78'], {
      at: [0, 0, 1.05],
      turn: [Math.PI, 0, 0],
      glow: 0.5,
    }),
  )

/** Ore that has broken through the rock. */
const geode: Model = () =>
  joined(
    around(4, (shard) =>
      piece(crystal(0.3, 1.6 + chance(shard) * 1.2, 4), [PALETTE.ore, PALETTE.oreLight], {
        turn: [2.3, 0, 0],
        sparkle: 1,
      }),
    ),
  )

function hanging(hex: Hex, spacing: number, top: number, size: number, depth: number): Prop {
  const { x, z } = placeOf(hex)
  const own = (salt: number): number => chance(hexKey(hex), salt)
  const stretch = (depth * (0.7 + own(7) * 0.6)) / size
  const at = { x: x * spacing, y: top, z: z * spacing }
  return { model: crag, at, size, stretch, yaw: own(8) * FULL_TURN, tint: 0.8 + own(9) * 0.35 }
}

const CORE = { rings: 5, spacing: 2.6, size: 3.8, depth: 21, top: -0.7, shore: 22 }

function rockUnder(turf: readonly Hex[], deep: boolean, top: number): Prop[] {
  const cliffs = turf.map((hex) => hanging(hex, 1, TURF_LEVEL - 0.25, 1.1, 3.6))
  const greenery = cliffs.filter((_, index) => index % 3 === 0).map(({ at, yaw }) => ({ model: vines, at, yaw }))
  if (!deep) return cliffs
  const core = hexesWithin(ORIGIN, CORE.rings).map((hex) =>
    hanging(hex, CORE.spacing, CORE.top, CORE.size, CORE.depth - groundDistance(placeOf(hex), MIDDLE) * 1.7),
  )
  const ore = Array.from({ length: 16 }, (_, index) => ({
    model: geode,
    at: stepTowards(MIDDLE, index * 2.4, 22.5 - (index % 4), -2.5 - (index % 4) * 1.1),
    yaw: index,
  }))
  // A smaller island has a smaller keel.
  const share = Math.min(Math.min(...cliffs.map(({ at }) => groundDistance(at, MIDDLE))) / CORE.shore, 1)
  const shrunk = ({ at, size = 1, ...prop }: Prop): Prop => ({
    ...prop,
    at: { x: at.x * share, y: Math.min(at.y * share, top), z: at.z * share },
    size: size * share,
  })
  return [...cliffs, ...greenery, ...[...core, ...ore].map(shrunk)]
}

interface UndersideProps {
  turf: readonly Hex[]
  deep: boolean
  /** The height at which the keel starts. */
  top?: number
}

/** The rock that the island tapers away in. Unless `deep`, only the outer cliffs: nearly all that shows from above. */
export function Underside({ turf, deep, top = CORE.top }: UndersideProps): ReactNode {
  const props = useMemo(() => rockUnder(turf, deep, top), [turf, deep, top])
  return <Scenery props={props} />
}
