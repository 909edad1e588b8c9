import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import * as z from 'zod/mini'
import { LANGUAGES } from '../../platform/i18n'

/** A setting that is missing or unknown falls back alone, so the others survive. */
export const settingsSchema = z.object({
  language: z.catch(z.enum(['auto', ...LANGUAGES]), 'auto'),
  graphics: z.catch(z.enum(['low', 'high']), 'high'),
  projection: z.catch(z.enum(['perspective', 'orthographic']), 'perspective'),
})

export type Settings = z.infer<typeof settingsSchema>

export const settingsSlice = createSlice({
  name: 'settings',
  initialState: settingsSchema.parse({}),
  reducers: {
    settingsChanged: (state, { payload }: PayloadAction<Partial<Settings>>) => ({ ...state, ...payload }),
    projectionToggled: (state) => {
      state.projection = state.projection === 'perspective' ? 'orthographic' : 'perspective'
    },
  },
})

export const { settingsChanged, projectionToggled } = settingsSlice.actions
