import { SPECIES, type Fish } from '../../../../content/fish'
import { clamp, FULL_TURN } from '../../../../lib/maths'
import { between, type Random } from '../../../../lib/random'
import { MANNERS } from './manners'
import { gapBetween, lengthOf, type Swimmer, type Water } from './swimmer'

const TRIES = 80
const AMPLE_GAP = 2.5

/** Finds a new fish a place clear of the others, and at its own depth if there is room there. */
export function settle(fish: Fish, others: readonly Swimmer[], water: Water, random: Random): Swimmer {
  const { family } = SPECIES[fish.id]
  const { depth, cruise, spell } = MANNERS[family]

  function somewhere(): Swimmer {
    const [x, y] = [between(random, 0.04, 0.96), random()]
    const heading = random() < x ? -1 : 1
    return {
      family,
      length: lengthOf(fish),
      x,
      y,
      heading,
      depth: clamp(y, ...depth),
      pace: cruise,
      spell: between(random, 0, spell[1]),
      facing: heading,
      speed: cruise,
      sinking: 0,
      phase: random() * FULL_TURN,
    }
  }

  function comfortOf(swimmer: Swimmer): number {
    const gap = Math.min(AMPLE_GAP, ...others.map((other) => gapBetween(swimmer, other, water)))
    return Math.min(gap, 1) * 4 + gap / 4 - 2 * Math.abs(swimmer.y - swimmer.depth)
  }

  return Array.from({ length: TRIES }, somewhere)
    .map((swimmer) => ({ swimmer, comfort: comfortOf(swimmer) }))
    .reduce((best, next) => (next.comfort > best.comfort ? next : best)).swimmer
}
