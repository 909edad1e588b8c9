import type { Recording } from '../rules/recording'
import type { Result } from './records'

/** With its settings and its recording, it is also a replay. */
export interface PastRun extends Result {
  recording: Recording
}

/** `steps` are commands and waves, over all the runs. That many fit well within a file's size limit. */
export const HISTORY = { runs: 30, steps: 35_000 }

const stepsOf = ({ recording }: PastRun): number => recording.commands.length + recording.waves.length

function bounded(newestFirst: readonly PastRun[]): PastRun[] {
  let steps = 0
  return newestFirst.slice(0, HISTORY.runs).filter((past) => (steps += stepsOf(past)) <= HISTORY.steps)
}

/** A run has one entry: its furthest, or of equals the latest. So going back to an old save loses no victory. */
export function withPastRun(history: PastRun[], past: PastRun): PastRun[] {
  const known = history.find(({ id }) => id === past.id)
  const outdone = known && (past.waves - known.waves || past.at - known.at) < 0
  if (outdone || stepsOf(past) > HISTORY.steps) return history
  return bounded([past, ...history.filter((other) => other !== known)].sort((a, b) => b.at - a.at))
}
