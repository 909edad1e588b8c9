import { both, joined, repeated, swinging } from '../arrange'
import { rod, strand, type Dye, type Part } from '../solids'

/** Left and right swing against each other; `stride` is −1 or 1, for which goes first. */
export function twoLegs(dye: Dye, radius: number, length: number, x: number, z = 0, stride = 1): Part {
  const leg = (side: number): Part =>
    swinging(
      ([, y]) => [0, 0, side * stride * (length - y) * 0.75],
      rod(dye, [side * x, 0, z], [side * x, length, z], radius, radius * 1.2),
    )
  return joined(leg(1), leg(-1))
}

export const fourLegs = (dye: Dye, radius: number, length: number, x: number, z: number): Part =>
  joined(twoLegs(dye, radius, length, x, z), twoLegs(dye, radius, length, x, -z, -1))

/** Pairs of jointed legs that fan out from under the body. */
export const crawlingLegs = (dye: Dye, pairs: number, reach: number, knee: number, radius = 0.06): Part =>
  repeated(pairs, (pair) => {
    const z = (pair - (pairs - 1) / 2) * 0.3
    return both(
      swinging(
        ([x]) => [0, 0, x * (pair % 2 ? 0.13 : -0.13)],
        strand(
          dye,
          [radius, 0.025],
          [0.15, 0.32, z * 0.5],
          [reach * 0.7, knee, z * 1.3],
          [reach * (1.15 - Math.abs(z) * 0.5), 0, z * 2],
        ),
      ),
    )
  })
