import { finishingMove } from './autoFinish'
import { notedDraws, seatDraws } from './draws'
import { makeMove, runOf, type Move } from './field'
import type { Match, Sign, Step } from './match'
import type { Denied } from './refusals'
import { fieldIndexOf, fieldOf, isCommitted, living, seatOf, withField, withSeat } from './seats'
import { inTurn, told } from './step'

/** `id` is the request's. */
export function moveFor(match: Match, seat: number, move: Move, sign: Sign, id?: number): Step | Denied {
  const before = fieldOf(match, seat)
  const draws: number[] = []
  const outcome = makeMove(before, seat, move, notedDraws(seatDraws(sign, match.setup.mode, seat), draws))
  if ('refusal' in outcome) return outcome

  const mover = seatOf(match, seat)
  const tally = {
    ...mover.tally,
    stones: mover.tally.stones + Number(move.type === 'place'),
    spent: mover.tally.spent + before.player.gold - outcome.field.player.gold,
  }
  const field = fieldIndexOf(match, seat)
  const moved = withField(withSeat(match, { ...mover, tally }), field, outcome.field)
  return told(moved, { type: 'moved', field, seat, move, draws, ...(id !== undefined && { id }) })
}

function serverMove(match: Match, seat: number, move: Move, sign: Sign): Step {
  const step = moveFor(match, seat, move, sign)
  if ('refusal' in step) throw new Error(`The server's ${move.type} was refused: ${step.refusal.code}`)
  return step
}

/** Plays out what is left of a seat's turn. */
export function finishTurn(match: Match, seat: number, sign: Sign): Step {
  if (isCommitted(match, seat)) return told(match)
  const step = serverMove(match, seat, finishingMove(runOf(fieldOf(match, seat), seat)), sign)
  return inTurn(step, (next) => finishTurn(next, seat, sign))
}

/** Takes those who have surrendered out of a co-op's field. Their unfinished stones become walls. */
export function dismissQuitters(match: Match, sign: Sign): Step {
  if (match.stage !== 'build' || match.setup.mode !== 'coop') return told(match)
  const quitters = fieldOf(match, 0).hands.filter(({ seat }) => seatOf(match, seat).report)
  const steps = quitters.flatMap(({ seat, phase }) => {
    const moves = phase.name === 'wave' ? (['quit'] as const) : (['wallUp', 'startWave', 'quit'] as const)
    return moves.map((type) => (next: Match) => serverMove(next, seat, { type }, sign))
  })
  return inTurn(told(match), ...steps)
}

const allCommitted = (match: Match): boolean => living(match).every(({ id }) => isCommitted(match, id))

/** The countdown can only shorten the clock, so nothing restarts it. */
export function countDownIfReady(match: Match): Step {
  if (match.stage !== 'build' || !allCommitted(match)) return told(match)
  return told({ ...match, clock: { ...match.clock, left: Math.min(match.clock.left, match.setup.clocks.countdown) } })
}
