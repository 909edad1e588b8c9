import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Move } from '../../../bot/planner/move'
import type { Hex } from '../../../lib/hex'
import type { Command } from '../../../rules/commands'
import type { Holding } from '../pours/holding'
import { runChanged, runOpened } from '../run/runActions'
import type { ControlState, Question, Selection, Tool } from './controlState'

const initialState: ControlState = { tool: { type: 'stone' }, aimed: false, marked: [], debug: false }

/** With nothing in hand. A mouse is still over its hex then; a finger is not. */
const atRest = ({ cursor, aimed, keyed, level, debug }: ControlState): ControlState => ({
  ...initialState,
  level,
  debug,
  keyed,
  cursor: aimed ? undefined : cursor,
})

const outlasts = (tool: Tool, command: Command | undefined): boolean =>
  command?.type === 'walk' ||
  ((command?.type === 'pour' || command?.type === 'mop') && tool.type === 'pour') ||
  (command?.type === 'conjure' && tool.type === 'conjure')

export const controlSlice = createSlice({
  name: 'control',
  initialState,
  reducers: {
    cursorMoved: (state, { payload }: PayloadAction<Hex | undefined>) => ({
      ...state,
      cursor: payload,
      aimed: false,
      keyed: false,
      refusedAt: undefined,
    }),
    cursorKeyed: (state, { payload }: PayloadAction<Hex>) => ({
      ...state,
      cursor: payload,
      aimed: false,
      keyed: true,
      refusedAt: undefined,
    }),
    fingerAimed: (state, { payload }: PayloadAction<Hex>) => ({
      ...state,
      cursor: payload,
      aimed: true,
      keyed: false,
      selection: undefined,
      hint: undefined,
      refusedAt: undefined,
    }),
    levelSet: (state, { payload }: PayloadAction<Pick<ControlState, 'level' | 'cursor'>>) => ({ ...state, ...payload }),
    hexRefused: (state, { payload }: PayloadAction<Hex | undefined>) => ({ ...state, refusedAt: payload }),
    selected: (state, { payload }: PayloadAction<Selection | undefined>) => ({
      ...state,
      selection: payload,
      cursor: state.aimed ? undefined : state.cursor,
      refusedAt: undefined,
      aimed: false,
    }),
    toolTaken: (state, { payload }: PayloadAction<Tool>) => ({ ...atRest(state), tool: payload }),
    // A finger keeps its aim from one liquid to the next, so that they can be compared on a hex.
    holdingTaken: (state, { payload }: PayloadAction<Holding>) => ({
      ...(state.tool.type === 'pour' ? state : atRest(state)),
      tool: { type: 'pour', holding: payload },
    }),
    marksSet: (state, { payload }: PayloadAction<number[]>) => ({ ...state, marked: payload }),
    asked: (state, { payload }: PayloadAction<Question | undefined>) => ({ ...state, question: payload }),
    skipOffered: (state) => ({ ...state, skipOffered: true }),
    hintAsked: (state) => ({ ...atRest(state), cursor: undefined, thinking: true }),
    hintGiven: (state, { payload }: PayloadAction<Move | undefined>) => ({ ...atRest(state), hint: payload }),
    debugToggled: (state) => ({ ...state, debug: !state.debug }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(runOpened, ({ debug }) => ({ ...initialState, debug }))
      .addCase(runChanged, (state, { payload }) => ({
        ...atRest(state),
        tool: outlasts(state.tool, payload.command) ? state.tool : initialState.tool,
        // A chosen level hides what is above it, and a battle should be seen whole.
        level: payload.command?.type === 'startWave' ? undefined : state.level,
        // These are given from a tower's panel, which stays open to show what came of them.
        selection:
          payload.command?.type === 'setPriority' || payload.command?.type === 'downgrade'
            ? state.selection
            : undefined,
      })),
})

export const {
  cursorMoved,
  cursorKeyed,
  fingerAimed,
  levelSet,
  hexRefused,
  selected,
  toolTaken,
  holdingTaken,
  marksSet,
  asked,
  skipOffered,
  hintAsked,
  hintGiven,
  debugToggled,
} = controlSlice.actions
