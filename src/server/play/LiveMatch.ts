import { required } from '../../lib/required'
import { act } from '../../match/act'
import { isFinished } from '../../match/endings'
import { join } from '../../match/lobby'
import type { Context, Match, Request, Sign, Step } from '../../match/match'
import type { ClientMessage } from '../../match/protocol'
import { denied, type Denied } from '../../match/refusals'
import { causeOf, traceOf } from '../log'
import { Queue } from '../Queue'
import { signWith } from '../secrets'
import type { Services } from '../settings'
import type { StoredMatch } from '../storage/MatchStore'
import { Audience, type Connection } from './Audience'
import { endInFault } from './endInFault'

const NOT_SAVED = denied({ code: 'notSaved' })

/** A match in play. It takes one step at a time, and stores each before anyone hears of it. */
export class LiveMatch {
  readonly audience = new Audience()
  private current: Match
  private readonly sign: Sign
  private readonly queue = new Queue()
  private storedClock: string

  constructor(
    { match, key }: StoredMatch,
    private readonly services: Services,
  ) {
    this.current = match
    this.sign = signWith(key)
    this.storedClock = JSON.stringify(match.clock)
  }

  /** As it is stored, but for the clock. */
  get match(): Match {
    return this.current
  }

  /** Seats a player, or returns them to their seat. */
  enter(connection: Connection, player: string, name: string): Promise<Denied | undefined> {
    return this.inOrder(async () => {
      const step = join(this.match, player, name)
      if ('refusal' in step) return step
      if (!(await this.store(step))) return NOT_SAVED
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

  /** Takes a step of the server's own. */
  advance(stepOf: (match: Match, context: Context) => Step): Promise<Denied | undefined> {
    return this.inOrder(() => this.commit(stepOf(this.match, this.context)))
  }

  /** It also marks a point by which all earlier steps are done. */
  async storeClock(): Promise<void> {
    await this.queue.run(async () => {
      const clock = JSON.stringify(this.match.clock)
      if (clock === this.storedClock) return
      if (await this.written(this.services.store.saveClock(this.match))) this.storedClock = clock
    })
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
    return step.news.length > 0 ? this.commit(step) : void this.audience.update(connection, step)
  }

  private async commit(step: Step): Promise<Denied | undefined> {
    if (!(await this.store(step))) return NOT_SAVED
    if (step.news.some(({ type }) => type === 'over')) {
      this.services.metrics.finished.inc({ ending: step.match.result?.ending ?? 'closed' })
    }
    if (step.news.length > 0) this.audience.tell(step)
  }

  /** The match moves on only once the write is done, so a failed one leaves nothing to undo. */
  private async store(step: Step): Promise<boolean> {
    if (step.news.length > 0 && !(await this.written(this.services.store.save(this.match, step)))) return false
    this.current = step.match
    return true
  }

  private async written(write: Promise<void>): Promise<boolean> {
    try {
      await write
      return true
    } catch (error) {
      this.services.metrics.failedWrites.inc()
      this.services.log(`Match ${this.match.id} could not be stored: ${causeOf(error)}`)
      return false
    }
  }

  private async endAfter(error: unknown): Promise<void> {
    const complain = (cause: unknown): void => this.services.log(`Match ${this.match.id} failed: ${traceOf(cause)}`)
    complain(error)
    await this.commit(endInFault(this.match)).catch(complain)
  }
}
