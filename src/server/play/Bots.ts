import { seatCommand } from '../../bot/seatBot'
import { act } from '../../match/act'
import { runOf } from '../../match/field'
import type { Context, Match, Seat, Step } from '../../match/match'
import { fieldOf, isBot, isCommitted, living } from '../../match/seats'
import { inTurn } from '../../match/step'
import { countDownIfReady, finishTurn } from '../../match/turns'

/** A round takes about ten. A bot that needs more than this is going round in circles. */
export const MOST_MOVES = 60

/** Plays the seats of a match that have no player. */
export class Bots {
  private readonly rounds = new Map<number, { wave: number; moves: number }>()

  constructor(private readonly commandOf = seatCommand) {}

  /** Those with a turn to finish. With nobody connected the match stands still, and so do they. */
  waiting(match: Match, { present }: Context): Seat[] {
    if (match.stage !== 'build' || present.size === 0) return []
    return living(match).filter((seat) => isBot(seat) && !isCommitted(match, seat.id))
  }

  /** One move. The turn of a bot that makes no progress is finished as if its time had run out. */
  move(match: Match, { id, acked }: Seat, context: Context): Step {
    const { wave } = match
    const round = this.rounds.get(id)
    const moves = round?.wave === wave ? round.moves + 1 : 1
    this.rounds.set(id, { wave, moves })
    if (moves <= MOST_MOVES) {
      const command = this.commandOf(runOf(fieldOf(match, id), id))
      const step = act(match, id, { id: acked + 1, turn: wave, action: { type: 'play', command } }, context)
      if (!('refusal' in step)) return step
    }
    return inTurn(finishTurn(match, id, context.sign), countDownIfReady)
  }
}
