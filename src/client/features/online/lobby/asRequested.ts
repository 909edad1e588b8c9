import type { Action, Request } from '../../../../match/match'
import type { PublicSeat, Table } from '../../../../match/table'

function after(table: Table, own: number, action: Action): Table {
  const withOwn = (change: Partial<PublicSeat>): Table => ({
    ...table,
    seats: table.seats.map((seat) => (seat.id === own ? { ...seat, ...change } : seat)),
  })
  switch (action.type) {
    case 'configure':
      return { ...table, setup: { ...table.setup, mode: action.mode, speed: action.speed } }
    case 'setReady':
      return withOwn({ status: action.ready ? 'ready' : 'choosing' })
    case 'rename':
      return withOwn({ name: action.name })
    default:
      return table
  }
}

/** The lobby with the player's own choices already in it, so that a quick second one builds on the first. */
export const asRequested = (table: Table, own: number, unanswered: readonly Request[]): Table =>
  unanswered.reduce((next, { action }) => after(next, own, action), table)
