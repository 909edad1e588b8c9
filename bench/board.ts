import { CLASSIC_ENEMY_KINDS } from '../src/content/enemies'
import { BASE_GEMS, CRAFTED_KINDS, type TowerKind } from '../src/content/towers'
import { DIRECTIONS, ORIGIN, stepFrom, type Hex } from '../src/lib/hex'
import { seededDraws } from '../src/lib/random'
import { required } from '../src/lib/required'
import type { Battle } from '../src/rules/battle/battle'
import { createBattle } from '../src/rules/battle/createBattle'
import { withTower } from '../src/rules/build/place'
import { buildPhase, newRun } from '../src/rules/newRun'
import type { Board, Run } from '../src/rules/run'

const draws = seededDraws('bench')
/** Ore and health that no benchmark can use up. */
const ENDLESS = 1e12
/** More than the fastest enemy walks in an hour. */
const LAPS = 600
/** Past the waves whose first stone is a miner. */
const WAVE = 5

const cycled = <T>(items: readonly T[], index: number): T => required(items[index % items.length])

/** The hexes at a distance from the centre, in order around it. */
const ring = (radius: number): Hex[] =>
  DIRECTIONS.flatMap((corner, side) =>
    Array.from({ length: radius }, (_, step) =>
      stepFrom(stepFrom(ORIGIN, corner, radius), cycled(DIRECTIONS, side + 2), step),
    ),
  )

const GEM_KINDS = [...BASE_GEMS, ...CRAFTED_KINDS]
const GEM_SITES = [...ring(4), ...ring(6)]
const LANE = ring(5)
const MINER_SITES = DIRECTIONS.map((corner, side) => stepFrom(ORIGIN, corner, side % 2 === 0 ? 3 : 7))

function built(board: Board, kind: TowerKind, at: Hex): Board {
  const next = withTower(board, { kind, at })
  if ('refusal' in next) throw new Error(`Cannot build the board: ${next.refusal.code}`)
  return next
}

/** A run in its build phase: two rings of gems, 60 in all and of every kind in turn, fed by six miners. */
export function benchRun(): Run {
  const run = newRun({ mode: 'classic', seed: 'bench', difficulty: 'normal' }, draws)
  let board: Board = {
    ...run.board,
    ore: MINER_SITES.map((at) => ({ at, vein: 'centre', capacity: ENDLESS, reserve: ENDLESS, used: 0 })),
  }
  for (const at of MINER_SITES) board = built(board, 'MINER', at)
  for (const [index, at] of GEM_SITES.entries()) board = built(board, cycled(GEM_KINDS, index), at)
  return { ...run, board, phase: buildPhase(WAVE) }
}

/** Thirty enemies of every Classic kind in turn, which circle between the rings and so are always under fire. */
export function benchBattle({ board, player }: Run): Battle {
  const laps = Array.from({ length: LAPS }, () => LANE).flat()
  const enemies = LANE.map((_, start) => ({
    kind: cycled(CLASSIC_ENEMY_KINDS, start),
    path: laps.slice(start),
    health: ENDLESS,
  }))
  return createBattle({ network: board, enemies, health: player.health, random: draws('combat') })
}
