import type { Hex } from '../../lib/hex'
import type { Match, Step } from '../../match/match'
import type { ServerMessage } from '../../match/protocol'
import { denied, type Denied } from '../../match/refusals'
import { pulseOf } from '../../match/table'
import { updateOf, viewOf, watch } from '../../match/views'

/** A player's line to the server. */
export interface Connection {
  send: (message: ServerMessage) => void
  close: () => void
}

interface Listener {
  seat: number
  /** The rival whose board it gets at each wave's start. */
  watching?: number
}

/** Who is connected to a match, one connection to a seat, and what each may hear. */
export class Audience {
  private readonly listeners = new Map<Connection, Listener>()

  get present(): ReadonlySet<number> {
    return new Set([...this.listeners.values()].map(({ seat }) => seat))
  }

  seatOf(connection: Connection): number | undefined {
    return this.listeners.get(connection)?.seat
  }

  /** Gives the newcomer the whole view, and tells the others of the step that seated them. */
  admit(connection: Connection, seat: number, step: Step): void {
    for (const [former, listener] of this.listeners) if (listener.seat === seat) this.dismiss(former, 'seatTaken')
    this.listeners.set(connection, { seat })
    for (const listener of this.listeners.keys()) {
      if (listener === connection) this.show(listener, step.match)
      else this.update(listener, step)
    }
  }

  remove(connection: Connection, match: Match): void {
    if (this.listeners.delete(connection)) this.tell({ match, news: [] })
  }

  tell(step: Step): void {
    const { match, news } = step
    const has = (wanted: string): boolean => news.some(({ type }) => type === wanted)
    for (const [connection, { seat }] of this.listeners) {
      if (match.seats.every(({ id }) => id !== seat)) this.dismiss(connection, 'unseated')
    }
    for (const [connection, { watching }] of this.listeners) {
      if (has('started')) this.show(connection, match)
      else this.update(connection, step)
      if (has('waveStarted') && watching !== undefined) this.watch(connection, match, watching)
    }
  }

  show(connection: Connection, match: Match): void {
    const seat = this.seatOf(connection)
    if (seat !== undefined) connection.send({ type: 'view', view: viewOf(match, seat, this.present) })
  }

  update(connection: Connection, step: Step): void {
    const seat = this.seatOf(connection)
    if (seat !== undefined) connection.send({ type: 'update', update: updateOf(step, seat, this.present) })
  }

  pulse(match: Match, paused: boolean): void {
    if (this.listeners.size > 0) this.sendAll({ type: 'pulse', pulse: pulseOf(match), ...(paused && { paused }) })
  }

  watch(connection: Connection, match: Match, rival: number): Denied | undefined {
    const listener = this.listeners.get(connection)
    if (!listener) return undefined
    const watched = watch(match, listener.seat, rival)
    if (watched && 'refusal' in watched) return watched
    listener.watching = rival
    if (watched) connection.send({ type: 'watched', watched })
    return undefined
  }

  ping(match: Match, seat: number, at: Hex): Denied | undefined {
    if (match.setup.mode !== 'coop') return denied({ code: 'coopOnly' })
    this.sendAll({ type: 'ping', seat, at })
    return undefined
  }

  private sendAll(message: ServerMessage): void {
    for (const connection of this.listeners.keys()) connection.send(message)
  }

  private dismiss(connection: Connection, code: 'seatTaken' | 'unseated'): void {
    this.listeners.delete(connection)
    connection.send({ type: 'dismissed', ...denied({ code }) })
    connection.close()
  }
}
