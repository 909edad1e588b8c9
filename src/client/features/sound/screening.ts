import { createEmitter } from '../../app/emitter'
import type { AppStore } from '../../app/store'
import type { Cue } from '../../sound/voices'
import type { Projector } from '../replay/Projector'

/** What is on screen in place of the player's own run: a replay, or a game on a store of its own. */
interface Shown {
  projector?: Projector
  store?: AppStore
}

const NOTHING: Shown = {}

/** A screen and the sound meet here, since either may be loaded first. */
export const screening = { shown: NOTHING, changes: createEmitter<Shown>(), cues: createEmitter<Cue>() }

function show(shown: Shown): void {
  screening.shown = shown
  screening.changes.emit(shown)
}

/** Has the sound follow something else, until the function that it gives is called. */
export function soundInstead(shown: Shown): () => void {
  show(shown)
  return () => show(NOTHING)
}
