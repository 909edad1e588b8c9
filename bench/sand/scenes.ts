import type { ElementName } from '../../src/content/elements'
import { seededDraws, type Random } from '../../src/lib/random'
import { dab } from '../../src/sand/brush'
import { step } from '../../src/sand/step'
import { isSettled } from '../../src/sand/sweep'
import { createWorld, indexOf, type World } from '../../src/sand/world'

export interface Trial {
  world: World
  /** Called before each tick, and timed with it. */
  tend?: () => void
}

function painted(side: number, elementAt: (x: number, y: number, random: Random) => ElementName | undefined): World {
  const world = createWorld(side, side)
  const random = seededDraws('bench')('sand')
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const element = elementAt(x, y, random)
      if (element) dab(world, { type: 'element', element }, x, y)
    }
  }
  return world
}

const sandOrWater = (random: Random): ElementName => (random() < 0.5 ? 'sand' : 'water')
/** No particle falls further in a tick. */
const LONGEST_DROP = 3

/** Half of the cells, over a share of the width, fall for ever: what reaches the bottom goes back to the top. */
export function falling(side: number, share = 1): Trial {
  const world = painted(side, (x, _, random) => (x < side * share && random() < 0.5 ? sandOrWater(random) : undefined))
  const { cells, regions } = world
  const tend = (): void => {
    for (let y = 0; y < LONGEST_DROP; y++) {
      const [top, bottom] = [indexOf(world, 0, y), indexOf(world, 0, side - LONGEST_DROP + y)]
      for (let x = 0; x < side * share; x++) {
        if (cells[top + x] !== 0) continue
        cells[top + x] = cells[bottom + x] ?? 0
        cells[bottom + x] = 0
      }
    }
    for (let column = 0; column < regions.matter.columns * share; column++)
      regions.matter.wakeAround(column, 0, world.tick)
  }
  return { world, tend }
}

/** The lower half is sand and water, stirred: everything sinks, slides or flows. */
export const sorting = (side: number): Trial => ({
  world: painted(side, (_, y, random) => (y >= side / 2 ? sandOrWater(random) : undefined)),
})

/** Half full: broken shelves of wood all the way up, each under a layer of lava. */
export const blaze = (side: number): Trial => ({
  world: painted(side, (x, y) => {
    if ((x + 8 * (y >> 4)) % 32 >= 26 || y % 16 < 6) return undefined
    return y % 16 < 10 ? 'lava' : 'wood'
  }),
})

/** Half full of water over sand, left until it is still. */
export function settled(side: number): Trial {
  const world = painted(side, (_, y) => (y < side / 2 ? undefined : y < 0.75 * side ? 'water' : 'sand'))
  while (!isSettled(world)) step(world)
  return { world }
}
