import { ROUND } from '../../../content/round'
import { hex, hexesWithin, ORIGIN, type Hex } from '../../../lib/hex'
import { seededDraws } from '../../../lib/random'
import { buildPhase, newRun } from '../../../rules/newRun'
import type { GameMap, OreHex, Run } from '../../../rules/run'

/** Its stones are those that the lessons speak of. */
const SEED = 'lesson-86539'

const [entry, exit] = [hex(-3, 4), hex(3, -4)]

/** Small enough for a phone to show from the gate to the shrine, and for a wave to cross in seconds. */
const MAP: GameMap = {
  tiles: [...hexesWithin(ORIGIN, 3), entry, exit],
  entry,
  exit,
  checkpoints: [hex(2, 1), hex(-2, -1)],
}

/** Off the route, and far from every hex that a lesson points at. */
const KEEPER = hex(-3, 1)

const ore = (at: Hex, vein: OreHex['vein']): OreHex => ({ at, vein, capacity: 60, reserve: 60, used: 0 })

/** The last round with a miner, since the wave after it is the first in thick armour. */
export const FIRST_WAVE = ROUND.lastMinerWave

export function isletRun(): Run {
  const run = newRun({ mode: 'classic', seed: SEED, difficulty: 'normal' }, seededDraws(SEED))
  return {
    ...run,
    phase: buildPhase(FIRST_WAVE),
    board: {
      ...run.board,
      map: MAP,
      keeper: KEEPER,
      ore: [ore(ORIGIN, 'centre'), ore(hex(0, -3), 'middle'), ore(hex(0, 3), 'far')],
    },
  }
}
