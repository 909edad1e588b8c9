import { useEffect, useSyncExternalStore } from 'react'
import { everyFrame } from '../../platform/everyFrame'
import type { Projector } from './Projector'
import type { ReplayView } from './replayView'

const SEEK_SLICE_MS = 40

const play = (projector: Projector): (() => void) => everyFrame((seconds) => projector.advance(seconds))

/** On a timer, not on frames, so that a device that draws slowly does not seek slowly too. */
function seek(projector: Projector): () => void {
  let timer = setTimeout(function onSlice() {
    timer = setTimeout(onSlice)
    projector.continueSeek(SEEK_SLICE_MS)
  })
  return () => clearTimeout(timer)
}

/** Drives a projector for as long as it has something to do, and gives what it shows. */
export function useProjection(projector: Projector): ReplayView {
  const view = useSyncExternalStore(projector.subscribe, projector.getView)
  const seeking = view.seeking !== undefined
  const playing = !seeking && !view.paused && !view.ending

  useEffect(() => (seeking ? seek(projector) : undefined), [projector, seeking])
  useEffect(() => (playing ? play(projector) : undefined), [projector, playing])
  return view
}
