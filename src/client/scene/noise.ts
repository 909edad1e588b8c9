import { scramble } from '../../lib/hash'
import { lerp } from '../../lib/maths'

/** A number in [0, 1) that looks random but is always the same for the same integers, so nothing need be stored. */
export const chance = (seed: number, salt = 0): number => scramble(scramble(seed + 0x9e37) + salt) / 0x1_0000_0000

const eased = (share: number): number => share * share * (3 - 2 * share)

/** Rolling hills in [0, 1), about one unit across. */
export function rollingNoise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)]
  const along = (line: number): number => lerp(chance(column, line), chance(column + 1, line), eased(x - column))
  return lerp(along(row), along(row + 1), eased(y - row))
}
