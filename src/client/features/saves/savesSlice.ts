import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Run } from '../../../rules/run'
import type { FileProblem } from '../../../save/problem'

export interface RunOutline {
  mode: Run['settings']['mode']
  world?: Run['settings']['world']
  wave: number
  health: number
}

export interface SlotEntry {
  key: string
  savedAt: number
  contents: RunOutline | { problem: FileProblem }
}

interface SavesState {
  /** Newest first. */
  slots: SlotEntry[]
  /** Why the last use of storage failed, if it did. */
  trouble?: 'full' | 'forbidden'
  troubleDismissed: boolean
  /** The stored autosave could be neither opened nor put aside, so it must not be overwritten yet. */
  autosaveAtRisk: boolean
  /** Another tab owns the saves, and this one must not write. */
  ousted: boolean
}

const initialState: SavesState = { slots: [], troubleDismissed: false, autosaveAtRisk: false, ousted: false }

export const savesSlice = createSlice({
  name: 'saves',
  initialState,
  reducers: {
    slotsListed: (state, { payload }: PayloadAction<SlotEntry[]>) => ({ ...state, slots: payload }),
    storageFailed: (state, { payload }: PayloadAction<SavesState['trouble']>) => ({ ...state, trouble: payload }),
    storageRecovered: (state) => ({ ...state, trouble: undefined, troubleDismissed: false }),
    troubleDismissed: (state, { payload }: PayloadAction<boolean>) => ({ ...state, troubleDismissed: payload }),
    autosaveRiskSet: (state, { payload }: PayloadAction<boolean>) => ({ ...state, autosaveAtRisk: payload }),
    tabOusted: (state) => ({ ...state, ousted: true }),
    tabReclaimed: (state) => ({ ...state, ousted: false }),
  },
})

export const {
  slotsListed,
  storageFailed,
  storageRecovered,
  troubleDismissed,
  autosaveRiskSet,
  tabOusted,
  tabReclaimed,
} = savesSlice.actions
