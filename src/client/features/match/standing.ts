import type { TFunction } from 'i18next'
import type { PublicSeat, Table } from '../../../match/table'
import { seatName } from '../online/wording'

/** The build clock warns from here on. */
export const WARNING_SECONDS = 15

export const seatsThatAre = ({ seats }: Table, status: PublicSeat['status']): PublicSeat[] =>
  seats.filter((seat) => seat.status === status)

/** A match's end takes every seat out of play, but not all of them have fallen. */
export type Standing = PublicSeat['status'] | 'won' | 'stood'

export function standingOf({ status, verdict }: PublicSeat): Standing {
  if (!verdict || verdict.cause || verdict.outcome === 'lost') return status
  return verdict.outcome === 'won' ? 'won' : 'stood'
}

export const isCountingDown = (table: Table): boolean =>
  table.stage === 'build' && seatsThatAre(table, 'choosing').length === 0

export function nameAt(t: TFunction, { seats }: Table, id: number): string {
  const seat = seats.find((each) => each.id === id)
  return seat ? seatName(t, seat) : ''
}
