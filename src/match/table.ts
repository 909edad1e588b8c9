import { STARTING_HEALTH } from '../content/round'
import { required } from '../lib/required'
import { battleAt } from './fight'
import type { Match, Seat } from './match'
import type { Verdict } from './report'
import { fieldIndexOf, fieldOf, fightingFields, isBot, isCommitted } from './seats'

/** All that anyone at a match may know of it. No board is in it. */
export interface Table extends Pick<Match, 'id' | 'setup' | 'keyHash' | 'stage' | 'wave'> {
  seats: PublicSeat[]
}

export interface PublicSeat extends Pick<Seat, 'id' | 'name'> {
  bot: boolean
  connected: boolean
  /** `choosing` is not yet ready, in the lobby or in a round. `waiting` has beaten the wave before the others. */
  status: 'choosing' | 'ready' | 'fighting' | 'waiting' | 'out'
  verdict?: Verdict
}

/** What changes from moment to moment. */
export interface Pulse {
  /** Milliseconds until the wave starts. */
  left: number
  tick: number
  /** In the order of the table's seats. */
  health: number[]
}

function statusOf(match: Match, { id, ready, report }: Seat): PublicSeat['status'] {
  if (report) return 'out'
  if (match.fields.length === 0) return ready ? 'ready' : 'choosing'
  if (match.stage === 'build') return isCommitted(match, id) ? 'ready' : 'choosing'
  return isCommitted(match, id) ? 'fighting' : 'waiting'
}

export function tableOf(match: Match, present: ReadonlySet<number>): Table {
  const { id, setup, keyHash, stage, wave } = match
  const seats = match.seats.map((seat): PublicSeat => {
    const { report } = seat
    return {
      id: seat.id,
      name: seat.name,
      bot: isBot(seat),
      connected: isBot(seat) || present.has(seat.id),
      status: statusOf(match, seat),
      ...(report && { verdict: { place: report.place, outcome: report.outcome, cause: report.cause } }),
    }
  })
  return { id, setup, keyHash, stage, wave, seats }
}

function healthOf(match: Match, { id, report }: Seat): number {
  if (report) return report.health
  if (match.fields.length === 0) return STARTING_HEALTH
  const field = fieldOf(match, id)
  if (!fightingFields(match).includes(fieldIndexOf(match, id))) return field.player.health
  return battleAt(field, required(match.combatSeed, 'combat seed'), match.clock.tick).health
}

export const pulseOf = (match: Match): Pulse => ({
  left: Math.ceil(match.clock.left),
  tick: Math.floor(match.clock.tick),
  health: match.seats.map((seat) => healthOf(match, seat)),
})
