import { required } from '../../lib/required'
import { act } from '../../match/act'
import { isFinished } from '../../match/endings'
import { join } from '../../match/lobby'
import type { Context, Match, Request, Sign, Step } from '../../match/match'
import type { ClientMessage } from '../../match/protocol'
import { denied, type Denied } from '../../match/refusals'
import { traceOf } from '../log'
import { Queue } from '../Queue'
import { signWith } from '../secrets'
import type { Services } from '../settings'
import type { Lease } from '../storage/Lease'
import type { StoredMatch } from '../storage/MatchStore'
import { Audience, type Connection } from './Audience'
import { endInFault } from './endInFault'
import { NOT_SAVED, Scribe } from './Scribe'

/** A match in play. It takes one step at a time, and stores each before anyone hears of it. */
export class LiveMatch {
  readonly audience = new Audience()
  private current: Match
  private readonly sign: Sign
  private readonly queue = new Queue()
  private readonly scribe: Scribe
  private clockWrite?: Promise<void>

  constructor(
    { match, key }: StoredMatch,
    lease: Lease,
    private readonly services: Services,
    onFenced: () => void,
  ) {
    this.current = match
    this.sign = signWith(key)
    this.scribe = new Scribe(match, lease, services, () => (this.scribe.fenced ? onFenced() : this.pulse()))
  }

  /** As it is stored, but for the clock. */
  get match(): Match {
    return this.current
  }

  /** No time may pass while nothing can be stored. */
  get paused(): boolean {
    return this.scribe.stuck
  }

  /** It waits for no write, since a client takes silence for a lost connection. */
  pulse(): void {
    try {
      this.audience.pulse(this.match, this.paused)
    } catch (error) {
      this.fault(error)
    }
  }

  /** Seats a player, or returns them to their seat. */
  enter(connection: Connection, player: string, name: string): Promise<Denied | undefined> {
    return this.inOrder(async () => {
      const step = join(this.match, player, name)
      if ('refusal' in step) return step
      const denial = await this.store(step)
      if (denial) return denial
      const seat = required(step.match.seats.find((taken) => taken.player === player))
      this.audience.admit(connection, seat.id, step)
    })
  }

  exit(connection: Connection): void {
    void this.inOrder(() => void this.audience.remove(connection, this.match))
  }

  receive(connection: Connection, message: ClientMessage): Promise<Denied | undefined> {
    return this.inOrder(() => {
      // It may have lost its seat while the message waited.
      const seat = this.audience.seatOf(connection)
      if (seat === undefined) return undefined
      switch (message.type) {
        case 'request':
          return this.carryOut(connection, seat, message)
        case 'resync':
          return void this.audience.show(connection, this.match)
        case 'watch':
          return this.audience.watch(connection, this.match, message.seat)
        case 'ping':
          return this.audience.ping(this.match, seat, message.at)
      }
    })
  }

  /** Takes a step of the server's own, unless the match is paused. */
  async advance(stepOf: (match: Match, context: Context) => Step): Promise<void> {
    await this.inOrder(() => (this.paused ? undefined : this.commit(stepOf(this.match, this.context))))
  }

  /** Has the clock stored, unless the last such write is still waiting. */
  keepClock(): void {
    this.clockWrite ??= this.storeClock().finally(() => (this.clockWrite = undefined))
  }

  /** It also marks a point by which all earlier steps are done. */
  storeClock(): Promise<void> {
    return this.queue.run(() => this.scribe.saveClock(this.match))
  }

  /** Ends this match, and no other, after an error in the server's own code. */
  fault(error: unknown): void {
    void this.queue.run(() => this.endAfter(error))
  }

  private get context(): Context {
    return { sign: this.sign, present: this.audience.present }
  }

  private inOrder(job: () => Denied | undefined | Promise<Denied | undefined>): Promise<Denied | undefined> {
    return this.queue.run(async () => {
      try {
        return await job()
      } catch (error) {
        await this.endAfter(error)
        return isFinished(this.match) ? denied({ code: 'matchOver' }) : NOT_SAVED
      }
    })
  }

  private async carryOut(connection: Connection, seat: number, request: Request): Promise<Denied | undefined> {
    const step = act(this.match, seat, request, this.context)
    if ('refusal' in step) return step
    if (step.news.length === 0) return void this.audience.update(connection, step)
    const denial = await this.commit(step)
    // Left unanswered, it is sent again to the match's next room.
    return this.scribe.fenced ? undefined : denial
  }

  private async commit(step: Step): Promise<Denied | undefined> {
    const denial = await this.store(step)
    if (denial) return denial
    if (step.news.some(({ type }) => type === 'over')) {
      this.services.metrics.finished.inc({ ending: step.match.result?.ending ?? 'closed' })
    }
    if (step.news.length > 0) this.audience.tell(step)
  }

  /** The match moves on only once the write is done, so a failed one leaves nothing to undo. */
  private async store(step: Step): Promise<Denied | undefined> {
    const denial = step.news.length > 0 ? await this.scribe.save(this.match, step) : undefined
    if (!denial) this.current = step.match
    return denial
  }

  private async endAfter(error: unknown): Promise<void> {
    const complain = (cause: unknown): void => this.services.log(`Match ${this.match.id} failed: ${traceOf(cause)}`)
    complain(error)
    await this.commit(endInFault(this.match)).catch(complain)
  }
}
