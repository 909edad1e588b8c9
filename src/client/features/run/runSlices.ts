import { createSlice, isAnyOf, type Slice } from '@reduxjs/toolkit'
import { roundStartOf } from '../../../rules/rewind'
import type { Run, RunSettings } from '../../../rules/run'
import type { SavedGame } from '../../../save/saveFile'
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

type RunRecord = Pick<SavedGame, 'id' | 'roundStart' | 'recording'> & { settings: RunSettings }

/** What it takes to play the run, or its present round, again. */
export const recordSlice = createSlice({
  name: 'record',
  initialState: null as RunRecord | null,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(runOpened, (_, { payload: { id, run, roundStart, recording } }) => ({
        id,
        settings: run.settings,
        roundStart,
        recording,
      }))
      .addCase(runChanged, (state, { payload: { run, command, wave } }) => {
        if (!state) return
        state.roundStart = roundStartOf(run, state.roundStart)
        if (command) state.recording.commands.push(command)
        if (wave) state.recording.waves.push(wave)
      }),
})
