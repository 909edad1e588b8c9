import { createSlice, isAnyOf, type Slice } from '@reduxjs/toolkit'
import type { Recording } from '../../../rules/recording'
import type { Run, RunSettings } from '../../../rules/run'
import { runChanged, runOpened } from './runActions'

/** A slice that takes its part of whatever run the rules hand over. It is null until there is a run. */
function slicePart<Part extends 'player' | 'phase' | 'board'>(
  name: Part,
): Slice<Run[Part] | null, Record<string, never>, Part> {
  return createSlice({
    name,
    initialState: null as Run[Part] | null,
    reducers: {},
    extraReducers: (builder) =>
      builder.addMatcher(isAnyOf(runOpened, runChanged), (_, { payload }) => payload.run[name]),
  })
}

export const playerSlice = slicePart('player')
export const phaseSlice = slicePart('phase')
export const boardSlice = slicePart('board')

/** What it takes to play the run again. */
export const recordSlice = createSlice({
  name: 'record',
  initialState: null as { settings: RunSettings; recording: Recording } | null,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(runOpened, (_, { payload }) => ({ settings: payload.run.settings, recording: payload.recording }))
      .addCase(runChanged, (state, { payload: { command, wave } }) => {
        if (command) state?.recording.commands.push(command)
        if (wave) state?.recording.waves.push(wave)
      }),
})
