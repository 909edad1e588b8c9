import { createSelector } from '@reduxjs/toolkit'
import type { Supply } from '../../../rules/energy/supply'
import type { Board, Run } from '../../../rules/run'
import type { WavePlan } from '../../../rules/wavePlan'
import type { AppState } from '../../app/store'
import { reachOf } from '../../scene/board/reach'
import { selectIntent } from '../control/intent'
import { selectMarks } from '../control/marks'
import { selectLiveBoard, selectRun, selectSupplies, selectWavePlan } from '../run/runSelectors'

/** All that a tip's condition may look at. */
export interface Situation {
  run: Run
  /** In a wave, with the battle's ore. */
  board: Board
  supplies: Map<number, Supply>
  plan: WavePlan
  /** The stone being aimed would seal the route. */
  sealing: boolean
  eliteAbroad: boolean
  /** Of the wave. */
  tick: number
  speed: number
  /** The range on show is of shots, and has hatched hexes. */
  rangeCovered: boolean
}

function selectSealing(state: AppState): boolean {
  const outlook = selectIntent(state)?.outlook
  return outlook !== undefined && 'refusal' in outlook && outlook.refusal.code === 'blocksRoute'
}

const selectRangeCovered = createSelector(
  [(state: AppState) => selectRun(state).board.map, (state: AppState) => selectMarks(state).range],
  (map, range) => Boolean(map.terrain && range && !range.aura && reachOf(map, range).sheltered.length > 0),
)

export const selectSituation = createSelector(
  [
    selectRun,
    selectLiveBoard,
    selectSupplies,
    selectWavePlan,
    selectSealing,
    (state: AppState) => state.battle.summary?.enemies.some((enemy) => enemy.elite) ?? false,
    selectRangeCovered,
    (state: AppState) => state.battle.tick,
    (state: AppState) => state.battle.speed,
  ],
  (run, board, supplies, plan, sealing, eliteAbroad, rangeCovered, tick, speed): Situation => ({
    run,
    board,
    supplies,
    plan,
    sealing,
    eliteAbroad,
    rangeCovered,
    tick,
    speed,
  }),
)
