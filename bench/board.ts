import { CLASSIC_ENEMY_KINDS } from '../src/content/enemies'
import { STARTING_HEALTH } from '../src/content/round'
import { BASE_GEMS, CRAFTED_KINDS, type TowerKind } from '../src/content/towers'
import { DIRECTIONS, hex, ORIGIN, stepFrom, type Hex } from '../src/lib/hex'
import { seededDraws } from '../src/lib/random'
import { required } from '../src/lib/required'
import type { Battle } from '../src/rules/battle/battle'
import { createBattle, type EnemyPlan } from '../src/rules/battle/createBattle'
import { ticksIn } from '../src/rules/battle/time'
import { withTower } from '../src/rules/build/place'
import { newTower, type NewTower } from '../src/rules/build/towers'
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
/** Between copies of the board, so that no tower reaches the next one's lane. */
const SPACING = 20
const RELAYS: NewTower[] = [hex(7, 0), hex(10, 0)].map((at) => ({ kind: 'MINER', at }))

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
function circling(centre: Hex): EnemyPlan[] {
  const lane = LANE.map((at) => stepFrom(centre, at))
  const laps = Array.from({ length: LAPS }, () => lane).flat()
  return lane.map((_, start) => ({
    kind: cycled(CLASSIC_ENEMY_KINDS, start),
    path: laps.slice(start),
    health: ENDLESS,
  }))
}

const battleOn = (network: Battle['network'], enemies: EnemyPlan[]): Battle =>
  createBattle({ network, enemies, health: STARTING_HEALTH, random: draws('combat') })

export const benchBattle = ({ board }: Run): Battle => battleOn(board, circling(ORIGIN))

/** The board with several times the enemies in its lane, each thirty a second after the last. */
export const crowdedBattle = ({ board }: Run, times: number): Battle =>
  battleOn(
    board,
    Array.from({ length: times }, (_, second) =>
      circling(ORIGIN).map((enemy) => ({ ...enemy, arrivesAt: ticksIn(second) })),
    ).flat(),
  )

/** Several of the board in a row, each with its enemies. Two more miners link each outer ring to the next. */
export function wideBattle({ board }: Run, times: number): Battle {
  const centres = Array.from({ length: times }, (_, index) => hex(SPACING * (index - Math.floor(times / 2)), 0))
  const moved = <T extends { at: Hex }>(centre: Hex, things: readonly T[]): T[] =>
    things.map((thing) => ({ ...thing, at: stepFrom(centre, thing.at) }))
  const towers = centres
    .flatMap((centre) => moved<NewTower>(centre, [...board.towers, ...RELAYS]))
    .map(({ kind, at }, id) => newTower(id, { kind, at }))
  const ore = centres.flatMap((centre) => moved(centre, board.ore))
  return battleOn({ towers, ore, links: [], dragged: [] }, centres.flatMap(circling))
}
