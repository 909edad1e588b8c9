import { createSelector } from '@reduxjs/toolkit'
import { required } from '../../../lib/required'
import { oreForecast } from '../../../rules/energy/forecast'
import { suppliesOf } from '../../../rules/energy/supply'
import type { Recording } from '../../../rules/recording'
import type { Board, PhaseName, Run } from '../../../rules/run'
import { wavePlan } from '../../../rules/wavePlan'
import type { SavedGame } from '../../../save/saveFile'
import type { AppState } from '../../app/store'

export const selectRunIfAny = createSelector(
  [
    (state: AppState) => state.record?.settings,
    (state: AppState) => state.player,
    (state: AppState) => state.phase,
    (state: AppState) => state.board,
  ],
  (settings, player, phase, board): Run | undefined =>
    settings && player && phase && board ? { settings, player, phase, board } : undefined,
)

/** For the game screen, which is shown only when there is a run. */
export const selectRun = (state: AppState): Run => required(selectRunIfAny(state), 'run')

export const selectEnded = (state: AppState): boolean => ['won', 'lost'].includes(selectRun(state).phase.name)

export type Stage = PhaseName | 'waiting'

export const selectStage = (state: AppState): Stage => (state.battle.waiting ? 'waiting' : selectRun(state).phase.name)

export function selectSavedGame(state: AppState): SavedGame | undefined {
  const run = selectRunIfAny(state)
  if (!run || !state.record) return undefined
  const { id, roundStart, recording } = state.record
  return { id, run, roundStart, recording, tick: state.battle.tick }
}

export const selectRecord = (state: AppState): NonNullable<AppState['record']> =>
  required(state.record ?? undefined, 'run')

export const selectRecording = (state: AppState): Recording => selectRecord(state).recording

export const selectDryVeins = createSelector([selectRun], oreForecast)

export const selectWavePlan = createSelector([selectRun], (run) => wavePlan(run))

/** The board as the player sees it: in a wave, with the battle's ore and links. */
export const selectLiveBoard = createSelector(
  [
    (state: AppState) => selectRun(state).board,
    (state: AppState) => state.battle.summary?.ore,
    (state: AppState) => state.battle.summary?.links,
  ],
  (board, ore, links): Board => (ore && links ? { ...board, ore, links } : board),
)

export const selectSupplies = createSelector([selectLiveBoard], suppliesOf)
