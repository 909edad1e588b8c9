import { useMemo } from 'react'
import { hexDistance, hexesWithin, neighboursOf, type Hex } from '../../../lib/hex'
import type { Marks } from '../contract'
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
export function RangeOutline({ at, radius, minRadius = 0 }: NonNullable<Marks['range']>): null {
  const { hexes, sides } = useMemo(() => {
    const isReached = (hex: Hex): boolean => hexDistance(hex, at) >= minRadius && hexDistance(hex, at) <= radius
    const hexes = hexesWithin(at, radius).filter(isReached)
    const sides = hexes.flatMap((inside) =>
      neighboursOf(inside)
        .filter((neighbour) => !isReached(neighbour))
        .map((outside) => sideBetween(inside, outside)),
    )
    return { hexes, sides }
  }, [at, radius, minRadius])

  useDraw((paint) => {
    for (const hex of hexes) drawHexMark(paint, 'hex', hex, { colour: PALETTE.range, opacity: 0.1, additive: 0.6 })
    for (const [from, to] of sides) paint.beams.draw(from, to, { width: 0.2, colour: PALETTE.range })
  })

  return null
}
