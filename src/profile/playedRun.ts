import type { Recording } from '../rules/recording'
import type { Run } from '../rules/run'

export interface PlayedRun {
  /** The same after a reload, a rewind or playing on, so that the run counts once. */
  id: string
  run: Run
  recording: Recording
}
