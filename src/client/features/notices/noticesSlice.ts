import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Discovery } from '../../../content/reactions'
import type { Refusal, RunEvent } from '../../../rules/commands'
import type { FileProblem } from '../../../save/problem'
import { runChanged, runOpened } from '../run/runActions'

const ANNOUNCED = [
  'crafted',
  'merged',
  'downgraded',
  'wishAnswered',
  'levelReached',
  'starEarned',
  'starfall',
  'treasureTaken',
] as const
type Announced = Extract<RunEvent, { type: (typeof ANNOUNCED)[number] }>

/** Something to tell the player, kept as data so that it follows the language. */
export type Notice =
  | Announced
  | { type: 'refused'; refusal: Refusal }
  | { type: 'fileRefused'; problem: FileProblem }
  | { type: 'saved'; name: string }
  | { type: 'autosaveDamaged'; problem: FileProblem; recovered: boolean }
  | { type: 'rewound'; wave: number }
  | { type: 'discovered'; page: Discovery; others: number }
  | { type: 'sceneNotKept'; trouble: 'full' | 'forbidden' }
  | { type: 'sceneDamaged' | 'fightLeft' }
  | { type: 'nothingToRewind' | 'hintNotLoaded' | 'pickHex' | 'pickIngredient' | 'keeperThere' }
  | { type: 'fileUnreadable' | 'settingsNotStored' | 'languageNotLoaded' }

export type ShownNotice = Notice & { id: number }

const MOST_AT_ONCE = 3
const SERIOUS: readonly Notice['type'][] = [
  'fileRefused',
  'fileUnreadable',
  'autosaveDamaged',
  'sceneNotKept',
  'sceneDamaged',
  'settingsNotStored',
  'languageNotLoaded',
]

/** A serious notice stays until it is dismissed. */
export const isSerious = ({ type }: Notice): boolean => SERIOUS.includes(type)

const isAnnounced = (event: RunEvent): event is Announced => ANNOUNCED.some((type) => type === event.type)

interface NoticesState {
  shown: ShownNotice[]
  nextId: number
  /** A victory is being shown, and whatever would cover it waits. */
  celebrating?: boolean
  /** Done in the rules, but not yet reached by the keeper's figure. Whatever tells of them waits. */
  awaited: RunEvent[]
}

const initialState: NoticesState = { shown: [], nextId: 0, awaited: [] }

/** A notice replaces an older one of its type, so repeated refusals do not pile up. */
function show(state: NoticesState, notice: Notice): void {
  const others = state.shown.filter(({ type }) => type !== notice.type)
  const pushedOut = others.length >= MOST_AT_ONCE && others.find((other) => !isSerious(other))
  state.shown = [...others.filter((other) => other !== pushedOut), { ...notice, id: state.nextId++ }]
}

export const noticesSlice = createSlice({
  name: 'notices',
  initialState,
  reducers: {
    noticed: (state, { payload }: PayloadAction<Notice>) => show(state, payload),
    celebrationSet: (state, { payload }: PayloadAction<boolean>) => ({ ...state, celebrating: payload }),
    keeperAwaited: (state, { payload }: PayloadAction<RunEvent[]>) => ({ ...state, awaited: payload }),
    noticeDismissed: (state, { payload }: PayloadAction<number>) => {
      state.shown = state.shown.filter(({ id }) => id !== payload)
    },
  },
  extraReducers: (builder) =>
    builder
      .addCase(runOpened, (state) => ({ ...state, shown: [] }))
      .addCase(runChanged, (state, { payload }) => {
        state.shown = state.shown.filter(({ type }) => type !== 'refused' && type !== 'pickHex')
        for (const event of payload.events.filter(isAnnounced)) show(state, event)
      }),
})

export const { noticed, noticeDismissed, celebrationSet, keeperAwaited } = noticesSlice.actions
