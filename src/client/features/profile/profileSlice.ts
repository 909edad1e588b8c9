import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit'
import { newCareer, type Profile } from '../../../profile/profile'
import type { FileProblem } from '../../../save/problem'
import type { Repairs } from '../../../save/repairAquarium'
import { careerAdvanced, careerImported, careerRestored } from './careerActions'

type ProfileWarning =
  | { type: 'unsaved' }
  | { type: 'recovered' | 'lost'; problem: FileProblem }
  | { type: 'repaired' | 'importRepaired'; repairs: Repairs }

interface ProfileState {
  data: Profile
  /** The stored text that this tab last read or wrote. */
  seen?: string
  /** The last write failed, so storage is behind. */
  unsaved: boolean
  /** Shown until it is dismissed. */
  warning?: ProfileWarning
}

const initialState: ProfileState = { data: newCareer().profile, unsaved: false }

export const profileSlice = createSlice({
  name: 'profile',
  initialState,
  reducers: {
    profileSeen: (state, { payload }: PayloadAction<string | undefined>) => {
      state.seen = payload
    },
    profileWritten: (state, { payload }: PayloadAction<string>) => {
      state.seen = payload
      state.unsaved = false
      if (state.warning?.type === 'unsaved') state.warning = undefined
    },
    profileNotWritten: (state) => {
      // Once for a spell of failures, or dismissing it would be of no use.
      if (!state.unsaved) state.warning ??= { type: 'unsaved' }
      state.unsaved = true
    },
    profileWarningSet: (state, { payload }: PayloadAction<ProfileWarning | undefined>) => {
      state.warning = payload
    },
  },
  extraReducers: (builder) =>
    builder.addMatcher(isAnyOf(careerAdvanced, careerImported, careerRestored), (state, { payload }) => {
      state.data = payload.profile
    }),
})

export const { profileSeen, profileWritten, profileNotWritten, profileWarningSet } = profileSlice.actions
