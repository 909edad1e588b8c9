import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import * as z from 'zod/mini'
import { LANGUAGES } from '../../platform/i18n'

const percent = z.int().check(z.gte(0), z.lte(100))

/** A setting that is missing or unknown falls back alone, so the others survive. */
export const settingsSchema = z.object({
  language: z.catch(z.enum(['auto', ...LANGUAGES]), 'auto'),
  graphics: z.catch(z.enum(['auto', 'low', 'medium', 'high']), 'auto'),
  projection: z.catch(z.enum(['perspective', 'orthographic']), 'perspective'),
  motion: z.catch(z.enum(['auto', 'full', 'reduced']), 'auto'),
  /** Of the interface, in percent. */
  scale: z.catch(z.enum(['90', '100', '115', '130']), '100'),
  sound: z.catch(z.enum(['on', 'off']), 'on'),
  music: z.catch(percent, 50),
  effects: z.catch(percent, 70),
  vibration: z.catch(z.enum(['on', 'off']), 'on'),
  reel: z.catch(z.enum(['plain', 'easy']), 'plain'),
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
