import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit'
import type { Fish } from '../../../content/fish'
import { hasRoom, newAquarium, type Aquarium } from '../../../profile/aquarium'
import { careerAdvanced, careerImported, careerRestored } from '../profile/careerActions'

interface Release {
  fish: Fish
  index: number
}

interface AquariumState {
  tank: Aquarium
  /** What can be undone, the latest last. It is not stored. */
  released: Release[]
}

const initialState: AquariumState = { tank: newAquarium(), released: [] }

export const aquariumSlice = createSlice({
  name: 'aquarium',
  initialState,
  reducers: {
    undoOffered: (state, { payload }: PayloadAction<Release>) => void state.released.push(payload),
    undoTaken: (state) => void state.released.pop(),
    undoDeclined: (state) => void (state.released = []),
  },
  extraReducers: (builder) =>
    builder
      .addCase(careerAdvanced, ({ released }, { payload: { aquarium } }) => ({
        tank: aquarium,
        released: hasRoom(aquarium) ? released : [],
      }))
      // The merged copy may have brought the released fish back by itself.
      .addMatcher(isAnyOf(careerImported, careerRestored), (_, { payload }) => ({
        tank: payload.aquarium,
        released: [],
      })),
})

export const { undoOffered, undoTaken, undoDeclined } = aquariumSlice.actions
