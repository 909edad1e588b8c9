import { useMemo, type ReactNode } from 'react'
import { hexKey, type Hex } from '../../../lib/hex'
import { FULL_TURN } from '../../../lib/maths'
import type { Model } from '../draw/Figures'
import type { Prop } from '../draw/bake'
import { Scenery } from '../draw/Scenery'
import { around, joined, piece } from '../draw/sculpt'
import { flat, spike } from '../draw/shapes'
import { chance, rollingNoise } from '../noise'
import { placeOf, stepTowards } from '../space'

const grass: Model = () =>
  around(5, (blade) =>
    piece(spike(0.05, 0.22 + chance(blade) * 0.2, 3), ['#27604f', '#6fb583'], {
      at: [0, -0.06, 0.06],
      turn: [0.45, 0, 0],
      glow: 0.6,
    }),
  )

const flowers: Model = () =>
  joined(
    grass(),
    around(3, (head) =>
      piece(flat(0.06, 5), head ? '#c4b8ff' : '#ffc4e0', { at: [0, 0.14 + head * 0.05, 0.17], glow: 0.8 }),
    ),
  )

const petals: Model = () =>
  around(5, (petal) =>
    piece(flat(0.055, 5), petal % 2 ? '#e89cc4' : '#c8a0d8', {
      at: [chance(petal) * 0.5, 0.015, 0.15 + chance(petal, 1) * 0.6],
      size: [1, 1, 1.6],
      glow: 0.3,
    }),
  )

function tuftsOn(hex: Hex): Prop[] {
  const centre = placeOf(hex)
  const own = (salt: number): number => chance(hexKey(hex), 20 + salt)
  if (own(5) < rollingNoise(centre.x / 4, centre.z / 4) - 0.5)
    return [{ model: petals, at: centre, yaw: own(3) * FULL_TURN }]
  if (own(0) > rollingNoise(centre.x / 5 + 9, centre.z / 5 + 9) * 1.3 - 0.3) return []
  const corner = stepTowards(centre, (Math.floor(own(1) * 6) * FULL_TURN) / 6, 0.96)
  return [{ model: own(2) < 0.3 ? flowers : grass, at: corner, yaw: own(3) * FULL_TURN, size: 0.8 + own(4) * 0.5 }]
}

/** Fallen petals, and tufts in the grooves between the tiles: too low to be taken for anything in the way. */
export function Undergrowth({ tiles }: { tiles: readonly Hex[] }): ReactNode {
  const props = useMemo(() => tiles.flatMap(tuftsOn), [tiles])
  return <Scenery props={props} />
}
