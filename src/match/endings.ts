import { MOST_SEATS, type OnlineMode } from '../content/online'
import { RULES_VERSION } from '../rules/recording'
import type { Match, Seat, Step } from './match'
import { reportOf, secondsPlayed, type Ending, type MatchResult, type Verdict } from './report'
import { isBot, living } from './seats'
import { inTurn, told } from './step'

const PROFILES: Record<OnlineMode, string> = { survivor: 'last-survivor-equal-v1', coop: 'coop-v1' }

export const isFinished = ({ stage }: Pick<Match, 'stage'>): boolean => stage === 'over' || stage === 'closed'

function retire(match: Match, leaving: readonly Seat[], verdict: Verdict): Step {
  const seats = match.seats.map((seat) =>
    leaving.includes(seat) ? { ...seat, report: reportOf(match, seat, verdict) } : seat,
  )
  return told({ ...match, seats }, ...leaving.map(({ id }) => ({ type: 'out', seat: id }) as const))
}

/** What becomes of those who are still in play. */
function verdictAt(ending: Ending): Verdict {
  if (ending === 'winner') return { place: 1, outcome: 'won', cause: null }
  return { place: null, outcome: ending === 'won' || ending === 'lost' ? ending : 'unfinished', cause: null }
}

function resultOf(match: Match, ending: Ending): MatchResult {
  const { id, setup, keyHash, wave, seats } = match
  const rank = ({ place }: Verdict): number => place ?? (setup.mode === 'coop' ? MOST_SEATS : 0)
  const reports = seats.flatMap(({ report }) => report ?? []).sort((a, b) => rank(a) - rank(b))
  return {
    match: id,
    mode: setup.mode,
    speed: setup.speed,
    profile: PROFILES[setup.mode],
    trust: setup.rated ? 'server_rated' : 'server_casual',
    rules: RULES_VERSION,
    keyHash,
    ending,
    winner: ending === 'winner' ? (reports[0]?.seat ?? null) : null,
    wave,
    seconds: secondsPlayed(match),
    reports,
  }
}

/** Ends a match and gives it its result. A lobby just closes, and a finished match stays as it is. */
export function finalise(match: Match, ending: Ending): Step {
  if (isFinished(match)) return told(match)
  if (match.stage === 'lobby') return told({ ...match, stage: 'closed' }, { type: 'over' })
  return inTurn(retire(match, living(match), verdictAt(ending)), (ended) =>
    told({ ...ended, stage: 'over', result: resultOf(ended, ending) }, { type: 'over' }),
  )
}

/** Takes out seats that fell together, and ends the match if that decides it. */
export function eliminate(match: Match, fallen: readonly Seat[], cause: Verdict['cause']): Step {
  const left = living(match).filter((seat) => !fallen.includes(seat))
  if (match.setup.mode === 'coop') {
    const step = retire(match, fallen, { place: null, outcome: 'lost', cause })
    return left.every(isBot) ? inTurn(step, (next) => finalise(next, 'lost')) : step
  }
  const step = retire(match, fallen, { place: left.length + 1, outcome: left.length > 0 ? 'lost' : 'draw', cause })
  return left.length > 1 ? step : inTurn(step, (next) => finalise(next, left.length > 0 ? 'winner' : 'draw'))
}
