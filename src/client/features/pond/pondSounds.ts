import { createEmitter } from '../../app/emitter'
import type { Cue, VoiceName } from '../../sound/voices'

/** The screens and the sound meet here, since either may be loaded first. */
export const pondCues = createEmitter<Cue>()

/** Asks for a voice, `steps` notes up the scale, and for its vibration if it has one. */
export const playPondSound = (name: VoiceName, steps?: number): void => pondCues.emit([name, steps])
