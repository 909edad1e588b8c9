import { BufferGeometry, Float32BufferAttribute } from 'three'
import { hexKey, type Hex } from '../../../lib/hex'
import { floorAlong } from '../levels'
import { placeBetween, placeOf, stepTowards, yawTowards } from '../space'

/** One way through a hex. */
export type Bend = readonly [from: Hex, on: Hex, to: Hex]

/** Every way in which a route crosses a hex, once each however often it is walked. */
export function bendsOf(hexes: readonly Hex[]): Bend[] {
  const bends = hexes.map((on, step): Bend => [hexes[step - 1] ?? on, on, hexes[step + 1] ?? on])
  return [...new Map(bends.map((bend) => [bend.map(hexKey).join(), bend])).values()]
}

const STEPS = 6
const HEIGHT = 0.03
/** A ramp is not flat across, and would cut through a ribbon that lay close. */
const HEIGHT_ON_RAMP = 0.18
/** Keeping to the right parts the two ways of a path that is walked there and back. */
const KEEP_RIGHT = 0.2

/**
 * A strip that curves through each hex from side to side. Its `uv` runs along a hex from 0 to 1, and across from −1 to 1.
 * Its `share` is how far along the `whole` way it is.
 */
export function ribbonOf(bends: readonly Bend[], width: number, whole = bends): BufferGeometry {
  const [places, spots, triangles]: [number[], number[], number[]] = [[], [], []]
  const shares: number[] = []
  for (const bend of bends) {
    const share = whole.indexOf(bend) / whole.length
    const [from, on, to] = bend
    const height = from.z === on.z && on.z === to.z ? HEIGHT : HEIGHT_ON_RAMP
    const centre = placeOf(on)
    const enters = placeBetween(centre, placeOf(from), 0.5)
    const leaves = placeBetween(centre, placeOf(to), 0.5)
    for (let step = 0; step <= STEPS; step++) {
      // Kept off the very ends, where the first and last hexes of a route have no heading.
      const along = (step + 1e-4) / (STEPS + 2e-4)
      const [behind, ahead] = [placeBetween(enters, centre, along), placeBetween(centre, leaves, along)]
      const rightwards = yawTowards(behind, ahead) - Math.PI / 2
      const first = places.length / 3
      if (step > 0) triangles.push(first - 2, first - 1, first, first, first - 1, first + 1)
      for (const side of [-1, 1]) {
        const { x, z } = stepTowards(placeBetween(behind, ahead, along), rightwards, KEEP_RIGHT + (side * width) / 2)
        places.push(x, floorAlong(bend, along + 0.5) + height, z)
        spots.push(along, side)
        shares.push(share)
      }
    }
  }
  return new BufferGeometry()
    .setIndex(triangles)
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('uv', new Float32BufferAttribute(spots, 2))
    .setAttribute('share', new Float32BufferAttribute(shares, 1))
}
