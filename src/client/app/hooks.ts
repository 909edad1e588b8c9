import { useDispatch, useSelector, useStore } from 'react-redux'
import type { Services } from './services'
import type { AppDispatch, AppState, AppStore } from './store'

export const useAppDispatch = useDispatch.withTypes<AppDispatch>()
export const useAppSelector = useSelector.withTypes<AppState>()
export const useAppStore = useStore.withTypes<AppStore>()

export const useServices = (): Services => useAppDispatch()((_dispatch, _getState, services) => services)
