import type { Happening } from '../../../../match/follow'
import type { RunEvent } from '../../../../rules/commands'

/** Only the server's draw can tell what these were. */
const isDrawn = (event: RunEvent): boolean =>
  event.type === 'placed' ? event.kind !== 'MINER' : event.type === 'downgraded' || event.type === 'wishAnswered'

/** The rules start a wave as a player gets ready; a match starts it later, for all. */
const isDue = ({ type }: RunEvent): boolean => type !== 'waveStarted'

/** The events of the player's command that are played as it is given. The rest wait for the answer. */
export const eventsAtOnce = (events: readonly RunEvent[]): RunEvent[] =>
  events.filter((event) => isDue(event) && !isDrawn(event))

/** `own` events are also announced. A `teammates` move is only seen and heard on the board. */
export function eventsOf({ news, events }: Happening, seat: number): { own: RunEvent[]; teammates: RunEvent[] } {
  if (news.type !== 'moved') return { own: events, teammates: [] }
  if (news.seat === seat) return { own: events.filter(news.id === undefined ? isDue : isDrawn), teammates: [] }
  return { own: [], teammates: events.filter((event) => 'at' in event || event.type === 'keeperWalked') }
}
