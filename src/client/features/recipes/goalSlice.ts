import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import * as z from 'zod/mini'
import { CRAFTED_KINDS } from '../../../content/towers'

export const GOAL_KEY = 'tanabata.goal'

/** The pinned recipe, and the id of the run that it was pinned in. It is no move, so it is no part of a save. */
const goalSchema = z.nullable(z.object({ run: z.string(), recipe: z.enum(CRAFTED_KINDS) }))
type Goal = z.infer<typeof goalSchema>

function storedGoal(): Goal {
  try {
    return goalSchema.parse(JSON.parse(localStorage.getItem(GOAL_KEY) ?? 'null'))
  } catch {
    return null
  }
}

export const goalSlice = createSlice({
  name: 'goal',
  initialState: storedGoal,
  reducers: { goalSet: (_, { payload }: PayloadAction<Goal>) => payload },
})

export const { goalSet } = goalSlice.actions
