import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Move } from '../../../bot/planner/move'
import type { TowerKind } from '../../../content/towers'
import type { Hex } from '../../../lib/hex'
import type { ConjuredKind } from '../../../rules/commands'
import { runChanged, runOpened } from '../run/runActions'

export interface CraftPlan {
  result: TowerKind
  quality: number
  /** Ids of the ingredients; the first becomes the result. */
  picks: number[]
}

/** What a click on the board does. */
type Tool =
  | { type: 'stone' }
  | { type: 'miner' }
  | { type: 'link'; from?: Hex }
  | { type: 'conjure'; kind: ConjuredKind }
  | ({ type: 'craft' } & CraftPlan)

/** A step that cannot be undone, waiting for a yes. */
type Question = { type: 'remove'; at: Hex } | { type: 'endBuild' } | { type: 'rewind' }

export type Selection = { at: Hex } | { enemy: number }

export interface ControlState {
  tool: Tool
  cursor?: Hex
  /** A finger has aimed at the cursor's hex, and a second tap confirms. */
  aimed: boolean
  /** Keys put the cursor where it is, so its hex is described to a screen reader. */
  keyed?: boolean
  selection?: Selection
  /** Ids of towers marked with Shift as ingredients, the latest last. */
  marked: number[]
  question?: Question
  /** A hint has been asked for, and has not come yet. */
  thinking?: true
  hint?: Move
  debug: boolean
}

const initialState: ControlState = { tool: { type: 'stone' }, aimed: false, marked: [], debug: false }

/** With nothing in hand. A mouse is still over its hex then; a finger is not. */
const atRest = ({ cursor, aimed, keyed, debug }: ControlState): ControlState => ({
  ...initialState,
  debug,
  keyed,
  cursor: aimed ? undefined : cursor,
})

export const controlSlice = createSlice({
  name: 'control',
  initialState,
  reducers: {
    cursorMoved: (state, { payload }: PayloadAction<Hex | undefined>) => ({
      ...state,
      cursor: payload,
      aimed: false,
      keyed: false,
    }),
    cursorKeyed: (state, { payload }: PayloadAction<Hex>) => ({ ...state, cursor: payload, aimed: false, keyed: true }),
    fingerAimed: (state, { payload }: PayloadAction<Hex>) => ({
      ...state,
      cursor: payload,
      aimed: true,
      keyed: false,
      selection: undefined,
      hint: undefined,
    }),
    selected: (state, { payload }: PayloadAction<Selection | undefined>) => ({
      ...state,
      selection: payload,
      cursor: state.aimed ? undefined : state.cursor,
      aimed: false,
    }),
    toolTaken: (state, { payload }: PayloadAction<Tool>) => ({ ...atRest(state), tool: payload }),
    marksSet: (state, { payload }: PayloadAction<number[]>) => ({ ...state, marked: payload }),
    asked: (state, { payload }: PayloadAction<Question | undefined>) => ({ ...state, question: payload }),
    hintAsked: (state) => ({ ...atRest(state), cursor: undefined, thinking: true }),
    hintGiven: (state, { payload }: PayloadAction<Move | undefined>) => ({ ...atRest(state), hint: payload }),
    debugToggled: (state) => ({ ...state, debug: !state.debug }),
  },
  extraReducers: (builder) =>
    builder
      .addCase(runOpened, ({ debug }) => ({ ...initialState, debug }))
      .addCase(runChanged, (state, { payload }) => ({
        ...atRest(state),
        tool: payload.command?.type === 'conjure' && state.tool.type === 'conjure' ? state.tool : initialState.tool,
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
  selected,
  toolTaken,
  marksSet,
  asked,
  hintAsked,
  hintGiven,
  debugToggled,
} = controlSlice.actions
