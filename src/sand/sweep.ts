import { FOR, roll } from './dice'
import { REGION_SHIFT, REGION_SIDE, type Regions } from './Regions'
import { CURRENT, HEAT, indexOf, MATTER, type World } from './world'

/** Visits the cells of one row of one region, from `first` up to but not including `end`, by `world.heading`. */
export type StripVisitor = (world: World, first: number, end: number) => void

/** Wakes, around a region, the systems that have been stirred. */
export function wakeStirred(world: World, column: number, row: number): void {
  const { stirred, regions, tick } = world
  if (stirred & MATTER) regions.matter.wakeAround(column, row, tick)
  if (stirred & HEAT) regions.heat.wakeAround(column, row, tick)
  if (stirred & CURRENT) regions.current.wakeAround(column, row, tick)
  world.stirred = 0
}

function sweepRow(world: World, regions: Regions, visit: StripVisitor, y: number): void {
  const { width, tick } = world
  const { columns } = regions
  const row = y >> REGION_SHIFT
  const start = indexOf(world, 0, y)
  // A fixed direction would make liquids drift to one side.
  const rightwards = (roll(world, y, FOR.sweep) & 1) === 1
  world.heading = rightwards ? 1 : -1

  for (let done = 0; done < columns; done++) {
    const column = rightwards ? done : columns - 1 - done
    if (!regions.isAwake(column, row, tick)) continue
    const left = start + column * REGION_SIDE
    const right = Math.min(left + REGION_SIDE, start + width) - 1
    if (rightwards) visit(world, left, right + 1)
    else visit(world, right, left - 1)
    if (world.stirred !== 0) wakeStirred(world, column, row)
  }
}

/**
 * Goes over the waking regions by whole rows of cells, from the bottom up. That is the order that a world with no
 * regions would have, and a region wakes in the very tick in which it is disturbed, so sleep never changes a result.
 */
export function sweep(world: World, regions: Regions, visit: StripVisitor): void {
  for (let row = regions.rows - 1; row >= 0; row--) {
    if (!regions.isRowAwake(row, world.tick)) continue
    const top = row * REGION_SIDE
    for (let y = Math.min(top + REGION_SIDE, world.height) - 1; y >= top; y--) sweepRow(world, regions, visit, y)
  }
}

export function wakeWorld({ regions, tick }: World): void {
  for (const system of Object.values(regions)) system.wakeAll(tick)
}

/** Whether a step would change nothing. */
export const isSettled = ({ regions, tick }: World): boolean =>
  Object.values(regions).every((system) => system.isAsleep(tick))
