import { required } from '../lib/required'
import { handOf, type Field } from './field'
import type { Match, Seat } from './match'

export const seatOf = ({ seats }: Match, id: number): Seat =>
  required(
    seats.find((seat) => seat.id === id),
    `seat ${id}`,
  )

export const withSeat = (match: Match, changed: Seat): Match => ({
  ...match,
  seats: match.seats.map((seat) => (seat.id === changed.id ? changed : seat)),
})

export const isBot = ({ player }: Seat): boolean => player === null

const ACCOUNT = 'account:'

/** A player is a guest's hash, or an account. */
export const accountPlayer = (id: string): string => ACCOUNT + id

export const accountOf = (player: string | null): string | undefined =>
  player?.startsWith(ACCOUNT) ? player.slice(ACCOUNT.length) : undefined

export const living = ({ seats }: Match): Seat[] => seats.filter(({ report }) => !report)

export const fieldIndexOf = ({ setup, seats }: Match, id: number): number =>
  setup.mode === 'coop' ? 0 : seats.findIndex((seat) => seat.id === id)

export const fieldOf = (match: Match, id: number): Field => required(match.fields[fieldIndexOf(match, id)], 'field')

export const withField = (match: Match, index: number, field: Field): Match => ({
  ...match,
  fields: match.fields.with(index, field),
})

/** Has given its word for the coming wave, or is still fighting the present one. */
export const isCommitted = (match: Match, id: number): boolean => handOf(fieldOf(match, id), id)?.phase.name === 'wave'

/** Indexes of the fields whose battles are running. */
export function fightingFields(match: Match): number[] {
  if (match.stage !== 'wave') return []
  const fighters = living(match).filter(({ id }) => isCommitted(match, id))
  return [...new Set(fighters.map(({ id }) => fieldIndexOf(match, id)))]
}
