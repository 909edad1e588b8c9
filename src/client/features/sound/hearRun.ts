import type { AppStore } from '../../app/store'
import { isWayEvent } from '../../scene/keeper/wayEvents'
import type { Cue } from '../../sound/voices'
import { runCue } from './eventCues'

/** Plays the run's events as they come, and those on the keeper's way as its figure reaches them. */
export function hearRun(store: AppStore, play: (cue: Cue) => void): void {
  const { runEvents } = store.dispatch((_dispatch, _getState, services) => services)
  runEvents.subscribe((event) => isWayEvent(event) || play(runCue(event)))

  let { awaited } = store.getState().notices
  store.subscribe(() => {
    const before = awaited
    awaited = store.getState().notices.awaited
    for (const event of before) if (!awaited.includes(event)) play(runCue(event))
  })
}
