import { createEmitter, type Emitter } from '../../app/emitter'
import type { Services } from '../../app/services'
import { createStore, type AppStore } from '../../app/store'
import { runOpened } from '../run/runActions'
import { gameAfter } from './gameAfter'
import { keepOnCourse } from './keepOnCourse'

export interface Sandbox {
  store: AppStore
  /** Tells of each move that was turned away. */
  onAstray: Emitter<void>['subscribe']
}

/** A store of the tutorial's own. Nothing listens to it, so it can reach neither the saves nor the profile. */
export function createSandbox(real: AppStore, services: Services, movesMade: number): Sandbox {
  const astray: Emitter<void> = createEmitter()
  const { settings, graphics } = real.getState()
  const { store } = createStore(services, { settings, graphics }, [keepOnCourse(astray.emit)])
  store.dispatch(runOpened(gameAfter(movesMade)))
  return { store, onAstray: astray.subscribe }
}
