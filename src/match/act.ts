import { eliminate, isFinished } from './endings'
import { actInLobby } from './lobby'
import type { Context, Match, Request, Seat, Step } from './match'
import { openRoundIfDue } from './passTime'
import { denied, type Denied } from './refusals'
import { isCommitted, withSeat } from './seats'
import { inTurn, told } from './step'
import { countDownIfReady, dismissQuitters, moveFor } from './turns'

function carryOut(match: Match, seat: Seat, { id, turn, action }: Request, context: Context): Step | Denied {
  const { sign } = context
  if (action.type !== 'play' && action.type !== 'share' && action.type !== 'surrender') {
    return match.stage === 'lobby' ? actInLobby(match, seat, action, context) : denied({ code: 'alreadyStarted' })
  }
  if (match.stage === 'lobby') return denied({ code: 'notStarted' })
  if (seat.report) return denied({ code: 'eliminated' })
  // A surrender holds whatever turn it arrives in.
  if (action.type === 'surrender') {
    return inTurn(
      eliminate(match, [seat], 'surrendered'),
      (next) => dismissQuitters(next, sign),
      countDownIfReady,
      (next) => openRoundIfDue(next, sign),
    )
  }
  if (turn !== match.wave) return denied({ code: 'lateCommand' })
  if (match.stage !== 'build' || isCommitted(match, seat.id)) return denied({ code: 'boardLocked' })
  if (action.type === 'share' && match.setup.mode !== 'coop') return denied({ code: 'coopOnly' })
  const step = moveFor(match, seat.id, action.type === 'play' ? action.command : action, sign, id)
  return 'refusal' in step ? step : inTurn(step, countDownIfReady)
}

/** Carries out a seat's request, or says why not. A repeat of one that was carried out does nothing, and is no news. */
export function act(match: Match, seatId: number, request: Request, context: Context): Step | Denied {
  const seat = match.seats.find(({ id }) => id === seatId)
  if (!seat) return denied({ code: 'unseated' })
  if (request.id <= seat.acked) return told(match)
  if (isFinished(match)) return denied({ code: 'matchOver' })
  const asking = { ...seat, acked: request.id }
  return carryOut(withSeat(match, asking), asking, request, context)
}
