import { lerp } from '../../../lib/maths'
import { piece, type Piece } from '../draw/sculpt'
import { rock } from '../draw/shapes'
import { PALETTE } from '../palette'
import { atHeight, groundDistance, placeBetween, stepTowards, yawTowards, type Place } from '../space'
import { ROCK } from './cavernModels'
import { beam, facet, raised, tupleOf } from './masonry'
import { torch } from './pits'

/** A half hoop over a threshold. Its feet and its crown stand so far out from it, and `spread` widens it. */
interface Hoop {
  spread: number
  height: number
  feet: number
  crown: number
}

/** It leans back, so that the dark shows from above and from either side. */
const OPENING: Hoop = { spread: -0.1, height: 1.45, feet: 1.3, crown: -0.1 }
const BOULDERS: Hoop = { spread: 0.3, height: 1.2, feet: 0.7, crown: -0.55 }
const BACK: Hoop = { spread: 0.1, height: 0, feet: -0.3, crown: -0.7 }
const STONES = 8
const DARK = ['#2c1420', '#0c0618'] as const

/** An arch of rock over a tunnel's threshold, with a vermilion rim round a dark opening. */
export function portalOver([left, right]: readonly [Place, Place]): Piece[] {
  const middle = atHeight(placeBetween(left, right, 0.5), 0)
  const across = yawTowards(left, right)
  const out = across - Math.PI / 2
  const on = ({ spread, height, feet, crown }: Hoop, stone: number): Place => {
    const angle = (stone / STONES) * Math.PI
    const aside = stepTowards(middle, across, Math.cos(angle) * (groundDistance(left, right) / 2 + spread))
    return stepTowards(aside, out, lerp(feet, crown, Math.sin(angle)), Math.sin(angle) * height)
  }
  const depths = stepTowards(middle, out, 0.5, -0.7)
  const vault = Array.from({ length: STONES }, (_, stone) => {
    const side = (hoop: Hoop): [Place, Place] => [on(hoop, stone), on(hoop, stone + 1)]
    return [
      facet([...side(OPENING), depths], DARK, 1),
      beam(...side(OPENING), 0.2, PALETTE.vermilion),
      facet([...side(BOULDERS), ...side(OPENING).toReversed()], ROCK[0]),
      facet([...side(BACK), ...side(BOULDERS).toReversed()], [ROCK[0], '#6c6698'], 0.1),
    ]
  })
  const boulders = Array.from({ length: STONES + 1 }, (_, stone) =>
    piece(rock(stone % 2 ? 0.45 : 0.56, stone), ROCK, { at: tupleOf(on(BOULDERS, stone)), glow: 0.1 }),
  )
  const lamp = torch(raised(on(OPENING, STONES / 2), 0.5))
  return [...vault.flat(), ...boulders, ...lamp]
}
