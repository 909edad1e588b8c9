import { finalise } from '../../match/endings'
import type { Match, Step } from '../../match/match'
import { told } from '../../match/step'

/** Ends a match that has thrown an error. What threw may throw again, so each attempt reads less of the match. */
export function endInFault(match: Match): Step {
  const withoutBattle: Match = { ...match, stage: 'build' }
  for (const readable of [match, withoutBattle]) {
    try {
      return finalise(readable, 'fault')
    } catch {
      continue
    }
  }
  return told({ ...match, stage: 'closed', fields: [] }, { type: 'over' })
}
