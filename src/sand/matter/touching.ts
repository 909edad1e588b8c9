import { ID } from '../cell'
import { pair } from '../tables'
import type { World } from '../world'

/**
 * Whether a table has an entry for any of a cell's four neighbours. A table of pairs also needs the `first` of the pair.
 * Reading all four is quicker than branching after each.
 */
export function touches({ cells, stride }: World, at: number, table: Uint8Array, first = 0): boolean {
  const row = pair(first, 0)
  const above = table[row + (cells[at - stride]! & ID)]!
  const left = table[row + (cells[at - 1]! & ID)]!
  const right = table[row + (cells[at + 1]! & ID)]!
  const below = table[row + (cells[at + stride]! & ID)]!
  return (above | left | right | below) !== 0
}
