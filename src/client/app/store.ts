import {
  combineSlices,
  configureStore,
  createListenerMiddleware,
  type Middleware,
  type Store,
  type ThunkAction,
  type ThunkDispatch,
  type TypedStartListening,
  type UnknownAction,
} from '@reduxjs/toolkit'
import { aquariumSlice } from '../features/aquarium/aquariumSlice'
import { battleSlice } from '../features/battle/battleSlice'
import { controlSlice } from '../features/control/controlSlice'
import { noticesSlice } from '../features/notices/noticesSlice'
import { goalSlice } from '../features/recipes/goalSlice'
import { achievementsSlice } from '../features/profile/achievementsSlice'
import { profileSlice } from '../features/profile/profileSlice'
import { importedReplaySlice } from '../features/replay/importedReplay'
import { runChanged } from '../features/run/runActions'
import { boardSlice, phaseSlice, playerSlice, recordSlice } from '../features/run/runSlices'
import { savesSlice } from '../features/saves/savesSlice'
import { graphicsSlice } from '../features/settings/graphicsSlice'
import { settingsSlice } from '../features/settings/settingsSlice'
import type { Services } from './services'

export const reducer = combineSlices(
  playerSlice,
  phaseSlice,
  boardSlice,
  recordSlice,
  battleSlice,
  controlSlice,
  savesSlice,
  profileSlice,
  achievementsSlice,
  aquariumSlice,
  importedReplaySlice,
  settingsSlice,
  graphicsSlice,
  noticesSlice,
  goalSlice,
)

export type AppState = ReturnType<typeof reducer>
export type AppDispatch = ThunkDispatch<AppState, Services, UnknownAction>
export type AppThunk<Result = void> = ThunkAction<Result, AppState, Services, UnknownAction>
export type AppStore = Omit<Store<AppState>, 'dispatch'> & { dispatch: AppDispatch }
export type Listen = TypedStartListening<AppState, AppDispatch, Services>

export function createStore(
  services: Services,
  preloadedState?: Partial<AppState>,
  guards: Middleware<object, AppState>[] = [],
): { store: AppStore; listen: Listen } {
  const listeners = createListenerMiddleware<AppState, AppDispatch, Services>({ extra: services })
  const store = configureStore({
    reducer,
    preloadedState,
    // The development checks would walk the map's 750 tiles on every move of the pointer.
    middleware: (defaults) =>
      defaults({ thunk: { extraArgument: services }, immutableCheck: false, serializableCheck: false }).prepend(
        ...guards,
        listeners.middleware,
      ),
  })
  listeners.startListening({
    actionCreator: runChanged,
    effect: ({ payload }) => payload.events.forEach(services.runEvents.emit),
  })
  return { store, listen: listeners.startListening }
}
