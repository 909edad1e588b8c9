import { seatCommand } from '../../bot/seatBot'
import { act } from '../../match/act'
import { handOf, runOf } from '../../match/field'
import type { Context, Match, Seat, Step } from '../../match/match'
import { fieldOf, isBot, isCommitted, living } from '../../match/seats'
import { inTurn } from '../../match/step'
import { countDownIfReady, finishTurn } from '../../match/turns'
import { nextStoneIsMiner } from '../../rules/build/stones'

/** A round takes about ten. A bot that needs more than this is going round in circles. */
export const MOST_MOVES = 60

/** The share of the build time for which a team's bots leave the choice of ore to people. */
const COURTESY = 0.25

function awaitsMiner(match: Match, present: Context['present']): boolean {
  const { setup, clock } = match
  if (setup.mode !== 'coop' || clock.left <= setup.clocks.build * (1 - COURTESY)) return false
  const phases = living(match).flatMap(({ id }) => (present.has(id) && handOf(fieldOf(match, id), id)?.phase) || [])
  return phases.some((phase) => phase.name === 'build' && nextStoneIsMiner(phase))
}

/** Plays the seats of a match that have no player. */
export class Bots {
  private readonly rounds = new Map<number, { wave: number; moves: number }>()

  constructor(private readonly commandOf = seatCommand) {}

  /** Those with a turn to finish. With nobody connected the match stands still, and so do they. */
  waiting(match: Match, { present }: Context): Seat[] {
    if (match.stage !== 'build' || present.size === 0 || awaitsMiner(match, present)) return []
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
