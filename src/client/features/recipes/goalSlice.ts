import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import * as z from 'zod/mini'
import { CRAFTED_KINDS } from '../../../content/towers'
import { jsonOrNothing } from '../../../lib/json'
import { localText } from '../../platform/webStorage'

const stored = localText('tanabata.goal')

/** The pinned recipe, and the id of the run that it was pinned in. It is no move, so it is no part of a save. */
const goalSchema = z.nullable(z.object({ run: z.string(), recipe: z.enum(CRAFTED_KINDS) }))
type Goal = z.infer<typeof goalSchema>

const storedGoal = (): Goal => goalSchema.safeParse(jsonOrNothing(stored.read())).data ?? null

/** If refused, the pin holds until the page closes; the autosave already warns of storage that fails. */
export const storeGoal = (goal: Goal): void => void stored.write(JSON.stringify(goal))

export const goalSlice = createSlice({
  name: 'goal',
  initialState: storedGoal,
  reducers: { goalSet: (_, { payload }: PayloadAction<Goal>) => payload },
})

export const { goalSet } = goalSlice.actions
