import { centreOf, type Hex } from '../../lib/hex'
import { required } from '../../lib/required'
import { NO_TILE, WAYS, type Grid } from './grid'

const UNREACHED = -1
const BLOCKED = -2

/** Steps from each tile to the goal, found outwards from the goal as far as the start. */
function stepsToGoal({ ways }: Grid, field: Int16Array, start: number, goal: number): Int16Array {
  const steps = field.slice()
  const queue = [goal]
  steps[goal] = 0
  for (const tile of queue) {
    if (steps[start] !== UNREACHED) break
    const further = (steps[tile] ?? 0) + 1
    for (let way = tile * WAYS; way < (tile + 1) * WAYS; way++) {
      const next = ways[way] ?? NO_TILE
      if (next === NO_TILE || steps[next] !== UNREACHED) continue
      steps[next] = further
      queue.push(next)
    }
  }
  return steps
}

/**
 * Of the equally short ways, takes the one nearest the straight line. It looks natural, and a stone placed off
 * the path never changes it.
 */
function descend({ tiles, ways }: Grid, steps: Int16Array, start: number, goal: number): Hex[] {
  const tileAt = (index: number): Hex => required(tiles[index], 'tile')
  const from = centreOf(tileAt(start))
  const to = centreOf(tileAt(goal))
  const offLine = (index: number): number => {
    const { x, y } = centreOf(tileAt(index))
    return Math.round(Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)))
  }

  const path = [tileAt(start)]
  for (let tile = start, left = steps[start] ?? 0; left > 0; left--) {
    let best = NO_TILE
    for (let way = tile * WAYS; way < (tile + 1) * WAYS; way++) {
      const next = ways[way] ?? NO_TILE
      if (next === NO_TILE || steps[next] !== left - 1) continue
      if (best === NO_TILE || offLine(next) < offLine(best)) best = next
    }
    tile = best
    path.push(tileAt(tile))
  }
  return path
}

export type PathFinder = (from: Hex, to: Hex) => Hex[] | undefined

/** Finds shortest paths, both ends included, around the given obstacles. */
export function pathFinder(grid: Grid, obstacles: readonly { at: Hex }[]): PathFinder {
  const field = new Int16Array(grid.tiles.length).fill(UNREACHED)
  for (const { at } of obstacles) field[grid.indexOf(at)] = BLOCKED

  return (from, to) => {
    const start = grid.indexOf(from)
    const goal = grid.indexOf(to)
    if (field[start] !== UNREACHED || field[goal] !== UNREACHED) return undefined
    const steps = stepsToGoal(grid, field, start, goal)
    return steps[start] === UNREACHED ? undefined : descend(grid, steps, start, goal)
  }
}
