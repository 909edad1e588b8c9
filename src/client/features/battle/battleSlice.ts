import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import { runChanged, runOpened } from '../run/runActions'
import type { BattleSummary } from './summary'

const NEXT_SPEED = { 1: 2, 2: 4, 4: 1 } as const

interface BattleState {
  speed: keyof typeof NEXT_SPEED
  paused: boolean
  /** How far the wave has got; 0 between waves. */
  tick: number
  summary?: BattleSummary
  /** In a match the board is locked as in a wave while others build or fight. */
  waiting?: boolean
}

const initialState: BattleState = { speed: 1, paused: false, tick: 0 }

export const battleSlice = createSlice({
  name: 'battle',
  initialState,
  reducers: {
    speedCycled: (state) => ({ ...state, speed: NEXT_SPEED[state.speed] }),
    pauseSet: (state, { payload }: PayloadAction<boolean>) => ({ ...state, paused: payload }),
    battleProgressed: (state, { payload }: PayloadAction<BattleSummary>) => ({
      ...state,
      tick: payload.tick,
      summary: payload,
    }),
  },
  extraReducers: (builder) =>
    builder
      // A wave that is opened waits for the player to look around first.
      .addCase(runOpened, (_, { payload }) => ({
        speed: 1,
        paused: payload.run.phase.name === 'wave',
        tick: payload.tick,
      }))
      .addCase(runChanged, ({ speed }) => ({ ...initialState, speed })),
})

export const { speedCycled, pauseSet, battleProgressed } = battleSlice.actions
