import type { Mood } from '../../src/client/sound/moods'
import type { Cue } from '../../src/client/sound/voices'

export const RATE = 44_100

/** Something to render and measure. */
export interface Take {
  name: string
  seconds: number
  music: number
  effects: number
  mood?: Mood
  cues?: [at: number, cue: Cue][]
  speed?: number
}
