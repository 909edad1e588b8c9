import { createSlice, isAnyOf } from '@reduxjs/toolkit'
import type { AchievementId } from '../../../content/achievements'
import { earnedOf, type Achievements } from '../../../profile/achievements'
import { keeperAwaited } from '../notices/noticesSlice'
import { careerAdvanced, careerImported, careerRestored } from './careerActions'

interface AchievementsState {
  standings: Achievements
  /** Earned just now, and waiting their turn to be announced. */
  toasts: AchievementId[]
  /** Earned on a walk that the keeper's figure is still on. */
  held?: AchievementId[]
}

const initialState: AchievementsState = { standings: {}, toasts: [] }

export const achievementsSlice = createSlice({
  name: 'achievements',
  initialState,
  reducers: {
    toastShown: (state) => void state.toasts.shift(),
  },
  extraReducers: (builder) =>
    builder
      .addCase(careerAdvanced, (state, { payload: { achievements } }) => {
        const fresh = earnedOf(achievements).filter(({ id }) => !state.standings[id]?.earned)
        const queue = state.held ?? state.toasts
        queue.push(...fresh.map(({ id }) => id))
        state.standings = achievements
      })
      .addCase(keeperAwaited, ({ standings, toasts, held = [] }, { payload }) =>
        payload.length > 0 ? { standings, toasts, held } : { standings, toasts: [...toasts, ...held] },
      )
      .addMatcher(isAnyOf(careerImported, careerRestored), (state, { payload }) => {
        state.standings = payload.achievements
      }),
})

export const { toastShown } = achievementsSlice.actions
