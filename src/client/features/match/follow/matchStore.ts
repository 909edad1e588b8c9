import { createAction, isAnyOf, type Middleware, type Reducer } from '@reduxjs/toolkit'
import type { MatchSpeed } from '../../../../content/online'
import { towerAt } from '../../../../rules/build/towers'
import type { Command } from '../../../../rules/commands'
import { newRecording } from '../../../../rules/recording'
import type { Board } from '../../../../rules/run'
import { createStore, reducer, type AppState, type AppStore } from '../../../app/store'
import { pauseSet } from '../../battle/battleSlice'
import { controlSlice } from '../../control/controlSlice'
import type { ControlState } from '../../control/controlState'
import { runChanged } from '../../run/runActions'
import { selectRun } from '../../run/runSelectors'
import { framesTooSlow } from '../../settings/graphicsSlice'
import { projectionToggled, settingsChanged } from '../../settings/settingsSlice'
import { screening } from '../../sound/screening'
import { eventsAtOnce } from './heard'
import type { Showing } from './showing'

/** The only way for a run into a match's store. */
export const fieldShown = createAction<Showing & { speed: MatchSpeed }>('match/fieldShown')

export const preferencesTaken = createAction<Pick<AppState, 'settings' | 'graphics'>>('match/preferencesTaken')

const isPreference = isAnyOf(settingsChanged, projectionToggled, framesTooSlow)

/** A craft or a question that is about a tower cannot outlast it. */
function stillHolds({ tool, question }: ControlState, board: Board): boolean {
  const picks = tool.type === 'craft' ? tool.picks : []
  const asked = question?.type !== 'remove' || towerAt(board, question.at) !== undefined
  return asked && picks.every((pick) => board.towers.some(({ id }) => id === pick))
}

function withField(state: AppState, { payload }: ReturnType<typeof fieldShown>): AppState {
  const { seat, run, fight, waiting, speed } = payload
  const { settings, player, phase, board } = run
  const id = `seat ${seat}`
  const known = state.record?.id === id ? state.record : undefined
  const sameTurn = known && state.phase?.name === phase.name && state.phase.wave === phase.wave
  const { cursor, aimed, keyed, debug } = state.control
  const emptyHanded = { ...controlSlice.getInitialState(), keyed, debug, cursor: aimed ? undefined : cursor }
  return {
    ...state,
    player,
    phase,
    board,
    record: { id, settings, roundStart: run, recording: known?.recording ?? newRecording() },
    battle: fight && sameTurn && !state.battle.waiting ? state.battle : { speed, paused: false, tick: 0, waiting },
    control: sameTurn && stillHolds(state.control, board) ? state.control : emptyHanded,
  }
}

/** The game's own reducer, except that only the player's commands empty their hands, and nothing stops a battle. */
const matchReducer: Reducer<AppState> = (state, action) => {
  const next = reducer(state, action)
  if (!state || pauseSet.match(action)) return state ?? next
  if (fieldShown.match(action)) return withField(state, action)
  if (preferencesTaken.match(action)) return { ...state, ...action.payload }
  if (!runChanged.match(action)) return next
  return { ...next, battle: state.battle, control: action.payload.command ? next.control : state.control }
}

/** Commands go to the server, whose draws the solo rules could not know, and settings go to the game's own store. */
const sendElsewhere =
  (real: AppStore, send: (command: Command) => void): Middleware<object, AppState> =>
  (store) =>
  (next) =>
  (action) => {
    if (isPreference(action)) return real.dispatch(action)
    if (!runChanged.match(action) || !action.payload.command) return next(action)
    const { command, events } = action.payload
    send(command)
    const run = selectRun(store.getState())
    // A stone that lands veiled has no event yet.
    if (run.board.towers.some(({ veiled }) => veiled)) screening.cues.emit(['aim'])
    return next(runChanged({ run, events: eventsAtOnce(events), command }))
  }

/** A store of the match's own. Nothing listens to it, so it can reach neither the saves nor the profile. */
export function createMatchStore(real: AppStore, send: (command: Command) => void): AppStore {
  const services = real.dispatch((_dispatch, _getState, own) => own)
  const { settings, graphics } = real.getState()
  const { store } = createStore(services, { settings, graphics, goal: null }, [sendElsewhere(real, send)])
  store.replaceReducer(matchReducer)
  return store
}
