import { sum } from '../lib/maths'
import type { Battle } from '../rules/battle/battle'
import type { Tower } from '../rules/run'
import type { Match, Seat } from './match'
import { fieldOf } from './seats'
import type { Stories } from './stories'

/** A tower that was given to the team stays its maker's. */
export const isCreditedTo = (seat: number, { id, owner }: Tower, stories: Stories): boolean =>
  (owner ?? stories[id]?.seat) === seat

/** A rival is credited with a whole battle, and a teammate with what their own towers did in it. */
export function withShareOf(match: Match, seat: Seat, battle: Battle): Seat {
  const { stories } = fieldOf(match, seat.id)
  const own = battle.fighters.filter(({ tower }) => isCreditedTo(seat.id, tower, stories))
  const parts = match.setup.mode === 'coop' ? own : [battle]
  const { tally } = seat
  return {
    ...seat,
    tally: {
      ...tally,
      damage: tally.damage + sum(parts.map(({ damage }) => damage)),
      kills: tally.kills + sum(parts.map(({ kills }) => kills)),
      added: tally.added + sum(own.map(({ added }) => added)),
      held: tally.held + sum(own.map(({ held }) => held)),
    },
  }
}
