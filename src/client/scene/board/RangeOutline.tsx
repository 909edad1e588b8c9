import { useMemo } from 'react'
import { hexDistance, hexesWithin, neighboursOf, type Hex } from '../../../lib/hex'
import { useDraw } from '../draw/useDraw'
import { PALETTE } from '../palette'
import { placeOf, stepTowards, yawTowards, type Place } from '../space'
import { drawHexMark } from './drawHexMark'

const HEIGHT = 0.12

/** The side that a hex shares with a neighbour. */
function sideBetween(inside: Hex, outside: Hex): [Place, Place] {
  const centre = placeOf(inside, HEIGHT)
  const yaw = yawTowards(centre, placeOf(outside))
  return [stepTowards(centre, yaw - Math.PI / 6, 1), stepTowards(centre, yaw + Math.PI / 6, 1)]
}

/** Follows the edges of the hexes, since range is counted in steps and a circle would lie at the corners. */
export function RangeOutline({ at, radius }: { at: Hex; radius: number }): null {
  const { hexes, sides } = useMemo(() => {
    const hexes = hexesWithin(at, radius)
    const sides = hexes.flatMap((inside) =>
      neighboursOf(inside)
        .filter((neighbour) => hexDistance(neighbour, at) > radius)
        .map((outside) => sideBetween(inside, outside)),
    )
    return { hexes, sides }
  }, [at, radius])

  useDraw((paint) => {
    for (const hex of hexes) drawHexMark(paint, 'hex', hex, { colour: PALETTE.range, opacity: 0.1, additive: 0.6 })
    for (const [from, to] of sides) paint.beams.draw(from, to, { width: 0.2, colour: PALETTE.range })
  })

  return null
}
