import { createEmitter } from '../../app/emitter'
import type { Projector } from '../replay/Projector'

/** The replay that is on screen. The viewer and the sound meet here, since either may be loaded first. */
export const screening = { projector: undefined as Projector | undefined, changes: createEmitter<void>() }

/** Lets a replay be heard, until the function that it gives is called. */
export function soundReplay(projector: Projector): () => void {
  function show(shown?: Projector): void {
    screening.projector = shown
    screening.changes.emit()
  }
  show(projector)
  return () => show()
}
