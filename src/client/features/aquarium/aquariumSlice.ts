import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit'
import type { Fish } from '../../../content/fish'
import { hasRoom, newAquarium, type Aquarium } from '../../../profile/aquarium'
import { careerAdvanced, careerImported, careerRestored } from '../profile/careerActions'

interface AquariumState {
  tank: Aquarium
  /** The fish that was released last and its place, while that can be undone. It is not stored. */
  released?: { fish: Fish; index: number }
}

const initialState: AquariumState = { tank: newAquarium() }

export const aquariumSlice = createSlice({
  name: 'aquarium',
  initialState,
  reducers: {
    undoOffered: (state, { payload }: PayloadAction<AquariumState['released']>) => ({ ...state, released: payload }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(careerAdvanced, ({ released }, { payload: { aquarium } }) => ({
        tank: aquarium,
        released: hasRoom(aquarium) ? released : undefined,
      }))
      // The merged copy may have brought the released fish back by itself.
      .addMatcher(isAnyOf(careerImported, careerRestored), (_, { payload }) => ({ tank: payload.aquarium })),
})

export const { undoOffered } = aquariumSlice.actions
