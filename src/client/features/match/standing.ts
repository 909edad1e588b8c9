import type { TFunction } from 'i18next'
import type { PublicSeat, Table } from '../../../match/table'
import { seatName } from '../online/wording'

/** The build clock warns from here on. */
export const WARNING_SECONDS = 15

export const seatsThatAre = ({ seats }: Table, status: PublicSeat['status']): PublicSeat[] =>
  seats.filter((seat) => seat.status === status)

export const isCountingDown = (table: Table): boolean =>
  table.stage === 'build' && seatsThatAre(table, 'choosing').length === 0

export function nameAt(t: TFunction, { seats }: Table, id: number): string {
  const seat = seats.find((each) => each.id === id)
  return seat ? seatName(t, seat) : ''
}
