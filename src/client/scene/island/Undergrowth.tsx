import { useMemo, type ReactNode } from 'react'
import { hexDistance, hexKey, ORIGIN, type Hex } from '../../../lib/hex'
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

const blossoms: Model = () =>
  around(11, (head) => {
    const out = 0.15 + chance(head, 2) * 0.6
    return joined(
      piece(flat(0.13, 5), '#3c8060', { at: [0.06, 0.02, out], glow: 0.5 }),
      piece(flat(0.075, 5), head % 3 ? '#f0a8cc' : '#fff0d0', { at: [0, 0.07, out], glow: 0.75 }),
    )
  })

const steppingStones: Model = () =>
  around(3, (stone) => piece(flat(0.2 + stone * 0.04, 7), '#66789a', { at: [0, 0.012, 0.42], size: [1.25, 1, 0.9] }))

/** The middle is what the player sees first, so it is planted more richly, and on any graphics. */
const isCentral = (hex: Hex): boolean => hexDistance(hex, ORIGIN) <= 9

function tuftsOn(hex: Hex): Prop[] {
  const centre = placeOf(hex)
  const own = (salt: number): number => chance(hexKey(hex), 20 + salt)
  if (isCentral(hex) && hexDistance(hex, ORIGIN) > 2 && own(6) < 0.17)
    return [{ model: own(7) < 0.6 ? blossoms : steppingStones, at: centre, yaw: own(3) * FULL_TURN }]
  if (own(5) < rollingNoise(centre.x / 4, centre.z / 4) - 0.5)
    return [{ model: petals, at: centre, yaw: own(3) * FULL_TURN }]
  if (own(0) > rollingNoise(centre.x / 5 + 9, centre.z / 5 + 9) * 1.3 - 0.3) return []
  const corner = stepTowards(centre, (Math.floor(own(1) * 6) * FULL_TURN) / 6, 0.96)
  return [{ model: own(2) < 0.3 ? flowers : grass, at: corner, yaw: own(3) * FULL_TURN, size: 0.8 + own(4) * 0.5 }]
}

/** Petals, flowers, flat stones, and tufts in the grooves between the tiles: too low to be taken for anything in the way. */
export function Undergrowth({ tiles, lavish }: { tiles: readonly Hex[]; lavish: boolean }): ReactNode {
  const props = useMemo(() => tiles.filter((hex) => lavish || isCentral(hex)).flatMap(tuftsOn), [tiles, lavish])
  return <Scenery props={props} />
}
