import type { AppState, AppStore } from '../../app/store'
import { screening } from './screening'

/** Tells of each change to the game on screen, with the player's own settings. A change of game has no `before`. */
export function hearStore(own: AppStore, onChange: (state: AppState, before?: AppState) => void): void {
  let state: AppState | undefined
  let leave: (() => void) | undefined

  function update(): void {
    const before = state
    const { settings, saves, achievements } = own.getState()
    state = { ...(screening.shown.store ?? own).getState(), settings, saves, achievements }
    onChange(state, before)
  }
  function follow(): void {
    leave?.()
    leave = screening.shown.store?.subscribe(update)
    state = undefined
    update()
  }
  follow()
  own.subscribe(update)
  screening.changes.subscribe(follow)
}
