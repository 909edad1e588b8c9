import type { Cue } from '../../sound/voices'
import type { BattleRunner } from '../battle/BattleRunner'
import type { Projector } from '../replay/Projector'
import { battleCue, runCue } from './eventCues'
import { screening } from './screening'

type Play = (cue: Cue, speed: number) => void

/** A seek goes past the projector's events, so it is silent. */
function hear(projector: Projector, play: Play, onView: () => void): () => void {
  let runner: BattleRunner | undefined
  let leaveBattle: (() => void) | undefined
  const playAtSpeed = (cue: Cue): void => play(cue, projector.getView().speed)

  function follow(): void {
    onView()
    if (runner === projector.getView().runner) return
    runner = projector.getView().runner
    leaveBattle?.()
    leaveBattle = runner?.onEvent((event) => playAtSpeed(battleCue(event)))
  }
  follow()
  const stops = [projector.subscribe(follow), projector.onRunEvent((event) => playAtSpeed(runCue(event)))]
  return () => [...stops, leaveBattle].forEach((stop) => stop?.())
}

/** Plays the events of whichever replay is on screen, and tells when what it shows has changed. */
export function hearReplays(play: Play, onView: () => void): void {
  let leave: (() => void) | undefined
  function follow(): void {
    leave?.()
    leave = screening.shown.projector && hear(screening.shown.projector, play, onView)
    onView()
  }
  follow()
  screening.changes.subscribe(follow)
}
